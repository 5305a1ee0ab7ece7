/** @import { PuzzleView } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
/** @import { Board } from "../../board/board.js" */
/** @import { Screen } from "../router.js" */
/** @import { Task } from "./task.js" */
import { addressOf, send } from "../../dialogs/send.js";
import { button, create, setAria, setText } from "../../dom.js";
import { drawReport } from "../../panels/report.js";
import { reasonOf } from "../../text/reasons.js";
import { say } from "../../text/say.js";
import { taskOf } from "./task.js";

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
  if (phase === "awaiting-solution" || phase === "showing") return say("puzzle.showing");
  if (phase === "defending") return say("puzzle.good");
  if (hint !== null) return say("puzzle.hinted", { column: hint + 1 });
  return `${fault} ${goal}`.trim();
}

/**
 * The panel of a puzzle or a lesson.
 * @type {(app: App, board: Board) => Screen<"puzzle">}
 */
export function createScreen(app, board) {
  /** @type {Task} */
  let task;
  let hinted = false;
  const goOn = () => (task.next ? app.send(task.next) : app.openDialog("puzzles"));
  const title = create("h2", { id: "puzzle-title" });
  const note = create("p", { id: "puzzle-note", "aria-live": "polite" });
  const leave = button("leave", () => app.send("leave"));
  const hint = button("puzzle.hint", () => app.send({ puzzle: "hint" }));
  const solution = button("puzzle.solution", () => app.send({ puzzle: "showSolution" }));
  const why = button("review.show-why", () => app.send({ puzzle: "showWhy" }));
  const share = button("daily.share", shareResult);
  const [skip, next] = [button("puzzle.skip", goOn), button("puzzle.next", goOn, "primary")];
  const actions = create("div", { className: "actions" }, leave, why, hint, solution, share, skip, next);
  const panel = create("section", { className: "panel", "aria-labelledby": title.id }, title, note, actions);

  async function shareResult() {
    if (!task.result) return;
    const url = addressOf(String(app.session.links().puzzle));
    const outcome = await send({ text: task.result, url });
    if (outcome !== "sent") setText(note, outcome === "copied" ? say("daily.copied") : task.result);
  }

  /** @param {number | null} column */
  function showHint(column) {
    if (hinted || column !== null) {
      const win = /** @type {const} */ ({
        verdict: "win",
        moves: task.left ?? 0,
        plies: 0,
        outlook: 1,
        chance: 1,
        score: null,
      });
      board.set({ hints: app.view.state.heights.map((_, each) => (each === column ? win : null)) });
    }
    hinted = column !== null;
  }

  /** @type {Screen<"puzzle">["draw"]} */
  function draw(puzzle, events) {
    task = taskOf(app.session, puzzle);
    drawReport(app, board, events);
    showHint(puzzle.hint);
    if (!panel.isConnected) app.part("stage").after(panel);
    const isOver = puzzle.phase === "solved" || puzzle.phase === "shown";
    setText(title, task.title);
    title.classList.toggle("done", app.session.isSolved(puzzle.link));
    setText(note, noteFor(puzzle, task, app.view.hasComputerFailed));
    [skip.hidden, next.hidden, share.hidden] = [isOver, !isOver, !isOver || !task.result];
    why.hidden = !puzzle.why?.refutation.length;
    setAria(why, "pressed", Boolean(puzzle.demo));
    for (const help of [hint, solution]) {
      help.hidden = isOver || puzzle.lesson !== null;
      setAria(help, "disabled", !puzzle.givesHelp);
    }
  }

  function hide() {
    showHint(null);
    panel.remove();
  }
  return { draw, hide };
}
