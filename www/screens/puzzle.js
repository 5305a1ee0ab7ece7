/** @import { PuzzleView } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Task } from "../puzzles/task.js" */
import { addressOf, send } from "../dialogs/send.js";
import { button, create, setAria, setText } from "../dom.js";
import { openDialog } from "../parts.js";
import { taskOf } from "../puzzles/task.js";
import { say } from "../text/say.js";
import { reasonOf } from "./reasons.js";

/**
 * @param {PuzzleView} view
 * @param {Task} task
 * @param {boolean} hasComputerFailed
 */
function noteFor({ phase, slip, hint, why, demo }, { goal, praise }, hasComputerFailed) {
  const fault = slip ? [say(`slip.${slip}`), why && !why.missed ? reasonOf(why) : ""].join(" ").trim() : "";
  if (demo) return say("puzzle.refuting", { ...demo, fault });
  if (phase === "solved") return praise;
  if (phase === "shown") return say("puzzle.shown");
  if (phase === "wrong") return say("puzzle.wrong", { slip: fault });
  if (phase !== "trying" && hasComputerFailed) return say("puzzle.stopped");
  if (phase === "showing") return say("puzzle.showing");
  if (phase === "defending") return say("puzzle.good");
  if (hint !== null) return say("puzzle.hinted", { column: hint + 1 });
  return `${fault} ${goal}`.trim();
}

/**
 * The panel of a puzzle or a lesson.
 * @param {App} app
 * @param {Board} board
 */
export function wire(app, board) {
  /** @type {Task} */
  let task;
  let hinted = false;
  const goOn = () => (task.next ? app.send(task.next) : openDialog(app, "puzzles"));
  const title = create("h2", { id: "puzzle-title" });
  const note = create("p", { id: "puzzle-note", "aria-live": "polite" });
  const leave = button("leave", () => app.send((session) => session.leave()));
  const hint = button("puzzle.hint", () => app.send((session) => session.hint()));
  const solution = button("puzzle.solution", () => app.send((session) => session.showSolution()));
  const why = button("review.show-why", () => app.send((session) => session.showLine(false)));
  const share = button("daily.share", shareResult);
  const [skip, next] = [button("puzzle.skip", goOn), button("puzzle.next", goOn, "primary")];
  const actions = create("div", { className: "actions" }, leave, why, hint, solution, share, skip, next);
  const panel = create("section", { className: "panel", "aria-labelledby": title.id }, title, note, actions);

  async function shareResult() {
    const view = app.sight.puzzle;
    if (!view || !task.result) return;
    const url = addressOf(String(app.session.links().puzzle));
    const outcome = await send({ text: task.result, url });
    if (outcome !== "sent") setText(note, outcome === "copied" ? say("daily.copied") : task.result);
  }

  function draw() {
    const { puzzle, allowed, state, hasComputerFailed } = app.sight;
    const column = puzzle?.hint ?? null;
    if (puzzle) task = taskOf(app.session, puzzle);
    if (hinted || column !== null) {
      const win = /** @type {const} */ ({
        verdict: "win",
        moves: task.left ?? 0,
        plies: 0,
        outlook: 1,
        score: null,
      });
      board.set({ hints: state.heights.map((_, each) => (each === column ? win : null)) });
    }
    hinted = column !== null;
    if (!puzzle) return panel.remove();
    if (!panel.isConnected) app.part("stage").after(panel);
    const isOver = puzzle.phase === "solved" || puzzle.phase === "shown";
    setText(title, task.title);
    title.classList.toggle("done", app.session.isSolved(puzzle.link));
    setText(note, noteFor(puzzle, task, hasComputerFailed));
    [skip.hidden, next.hidden, share.hidden] = [isOver, !isOver, !isOver || !task.result];
    why.hidden = !puzzle.why?.refutation.length;
    setAria(why, "pressed", Boolean(puzzle.demo));
    for (const help of [hint, solution]) {
      help.hidden = isOver || puzzle.lesson !== null;
      setAria(help, "disabled", !allowed.help);
    }
  }
  app.listen(draw);
  draw();
}
