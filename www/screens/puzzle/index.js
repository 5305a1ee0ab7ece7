/** @import { PuzzleView, View } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
/** @import { Board } from "../../board/board.js" */
/** @import { Screen } from "../router.js" */
import { addressOf, send } from "../../dialogs/send.js";
import { button, create, setAria, setText } from "../../dom.js";
import { drawReport } from "../../panels/report.js";
import { tellOfPuzzles } from "../../puzzles/collection.js";
import { reasonOf } from "../../text/reasons.js";
import { say } from "../../text/say.js";
import { goalOf, praiseOf, resultOf, titleOf } from "./task.js";

/** @type {(view: PuzzleView, all: View) => string} */
function noteFor(view, { state, hasComputerFailed }) {
  const { phase, slip, hint, why, demo } = view;
  const fault = slip
    ? [say(`slip.${slip}`), why?.visible && !why.missed ? reasonOf(why) : ""].join(" ").trim()
    : "";
  if (demo) return say("puzzle.refuting", { ...demo, fault });
  if (phase === "solved") return praiseOf(view);
  if (phase === "shown") return say("puzzle.shown");
  if (phase === "wrong") return say("puzzle.wrong", { slip: fault });
  if (phase !== "trying" && hasComputerFailed) return say("puzzle.stopped");
  if (phase === "awaiting-solution" || phase === "showing") return say("puzzle.showing");
  if (phase === "defending") return say("puzzle.good");
  if (hint !== null) return say("puzzle.hinted", { column: hint + 1 });
  return `${fault} ${goalOf(view, state.settings)}`.trim();
}

/**
 * The panel of a puzzle or a lesson.
 * @type {(app: App, board: Board) => Screen<"puzzle">}
 */
export function createScreen(app, board) {
  /** @type {PuzzleView} */
  let shown;
  const goOn = () => (shown.hasNext ? app.send({ puzzle: "next" }) : app.openDialog("puzzles"));
  const title = create("h2", { id: "puzzle-title" });
  const note = create("p", { id: "puzzle-note", "aria-live": "polite" });
  const leave = button("leave", () => app.send("leave"));
  const hint = button("puzzle.hint", () => app.send({ puzzle: "hint" }));
  const solution = button("puzzle.solution", () => app.send({ puzzle: "showSolution" }));
  const why = button("review.show-why", () => app.send({ puzzle: "showWhy" }));
  const share = button("daily.share", shareResult);
  const [skip, next] = [button("puzzle.skip", goOn), button("puzzle.next", goOn, "primary")];
  const back = button("retry.back", () => app.send({ puzzle: "back" }));
  const playOn = button("editor.play", () => app.send({ puzzle: "playOn" }));
  const actions = create(
    "div",
    { className: "actions" },
    leave,
    back,
    why,
    hint,
    solution,
    share,
    playOn,
    skip,
    next,
  );
  const panel = create("section", { className: "panel", "aria-labelledby": title.id }, title, note, actions);

  async function shareResult() {
    const [text, url] = [resultOf(shown), addressOf(String(app.session.links().puzzle))];
    const outcome = await send({ text, url });
    if (outcome !== "sent") setText(note, outcome === "copied" ? say("daily.copied") : text);
  }

  /** @type {Screen<"puzzle">["draw"]} */
  function draw(puzzle, events) {
    const { phase, goal, isFromReview } = puzzle;
    shown = puzzle;
    drawReport(app, board, events);
    if (!panel.isConnected) app.part("stage").after(panel);
    const isOver = phase === "solved" || phase === "shown";
    setText(title, titleOf(puzzle));
    title.classList.toggle("done", puzzle.wasSolved);
    setText(note, noteFor(puzzle, app.view));
    [leave.hidden, back.hidden, playOn.hidden] = [isFromReview, !isFromReview, !isFromReview || !isOver];
    skip.hidden = isOver || puzzle.set === "retry" || goal.kind === "keep";
    [next.hidden, share.hidden] = [!isOver, !isOver || !resultOf(puzzle)];
    why.hidden = !puzzle.why?.refutation.length;
    setAria(why, "pressed", Boolean(puzzle.demo));
    for (const help of [hint, solution]) {
      help.hidden = isOver || goal.kind === "lesson";
      setAria(help, "disabled", !puzzle.givesHelp);
    }
  }

  tellOfPuzzles(app);
  return { draw, hide: () => panel.remove() };
}
