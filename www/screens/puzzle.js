/** @import { PuzzleView, Session } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { button, create, setText } from "../dom.js";
import { openDialog } from "../parts.js";
import { puzzleAt, sets } from "../puzzles/sets.js";
import { say, sayNamed } from "../text/say.js";

/**
 * @typedef {object} Task
 * @property {string} title
 * @property {string} goal
 * @property {string} praise
 * @property {((session: Session) => void) | undefined} next
 */

/**
 * @param {number} index
 * @param {number} count
 * @returns {Task}
 */
const lessonTask = (index, count) => ({
  title: say("lesson.title", { number: index + 1, count }),
  goal: sayNamed(`lesson.${index}.goal`),
  praise: sayNamed(`lesson.${index}.praise`),
  next: index + 1 < count ? (session) => session.lesson(index + 1) : undefined,
});

/**
 * @param {PuzzleView} view
 * @returns {Task}
 */
function puzzleTask({ link, set }) {
  const [, others = []] = Object.entries(sets()).find(([name]) => name === set) ?? [];
  const [known, index] = [puzzleAt(link), others.findIndex((other) => other.link === link)];
  const name = others.length ? sayNamed(`set.${set}`) : say("puzzle.untitled");
  const isNumbered = index >= 0 && others.length > 1;
  const next = isNumbered ? others[index + 1] : undefined;
  const goal = known?.theme === "handover" ? "puzzle.handover-goal" : "puzzle.goal";
  return {
    title: isNumbered ? say("puzzle.title", { set: name, number: index + 1, count: others.length }) : name,
    goal: known ? say(goal, { count: known.moves }) : say("puzzle.open-goal"),
    praise: say("puzzle.solved"),
    next: next && ((session) => session.puzzle(next.link, set)),
  };
}

/**
 * @param {PuzzleView} view
 * @param {Task} task
 * @param {boolean} hasComputerFailed
 */
function noteFor({ phase, slip }, { goal, praise }, hasComputerFailed) {
  if (phase === "solved") return praise;
  if (slip)
    return say(phase === "wrong" ? "puzzle.wrong" : "puzzle.again", { slip: say(`slip.${slip}`), goal });
  if (phase !== "trying" && hasComputerFailed) return say("puzzle.stopped");
  return phase === "defending" ? say("puzzle.good") : goal;
}

/** @param {App} app The panel of a puzzle or a lesson. */
export function wire(app) {
  /** @param {PuzzleView} view */
  const taskOf = (view) =>
    view.lesson === null ? puzzleTask(view) : lessonTask(view.lesson, app.session.lessonsDone().length);
  const goOn = () => {
    const next = app.sight.puzzle && taskOf(app.sight.puzzle).next;
    if (next) app.send(next);
    else openDialog(app, "puzzles");
  };
  const [title, note] = [
    create("h2", { id: "puzzle-title" }),
    create("p", { id: "puzzle-note", "aria-live": "polite" }),
  ];
  const [skip, next] = [button("puzzle.skip", goOn), button("puzzle.next", goOn, "primary")];
  const leave = button("leave", () => app.send((session) => session.leave()));
  const panel = create(
    "section",
    { className: "panel", "aria-labelledby": title.id },
    title,
    note,
    leave,
    skip,
    next,
  );

  function draw() {
    const { puzzle, hasComputerFailed } = app.sight;
    if (!puzzle) return panel.remove();
    if (!panel.isConnected) app.part("stage").after(panel);
    const task = taskOf(puzzle);
    setText(title, task.title);
    setText(note, noteFor(puzzle, task, hasComputerFailed));
    [skip.hidden, next.hidden] = [puzzle.phase === "solved", puzzle.phase !== "solved"];
  }
  app.listen(draw);
  draw();
}
