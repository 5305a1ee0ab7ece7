/** @import { Command, StudyView, View } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
/** @import { Board } from "../../board/board.js" */
/** @import { Screen } from "../router.js" */
import { button, create, setAria, setText } from "../../dom.js";
import { drawReport } from "../../panels/report.js";
import { verdictOf } from "../../text/phrases.js";
import { reasonOf } from "../../text/reasons.js";
import { playerName, say } from "../../text/say.js";
import { createGraph } from "./graph.js";
import { createMoveList } from "./moves.js";
import { createNotes } from "./notes.js";

/** @type {(view: StudyView, all: View) => string} */
function noteFor(view, { state, hasComputerFailed }) {
  const { judgement, why, demo, outlook, mover, position: number, marks, stepsDone, stepCount } = view;
  const count = marks.reduce((sum, { mistakes }) => sum + mistakes, 0);
  const waiting = hasComputerFailed ? "review.stopped" : "review.studying";
  const summary = stepCount ? say(stepsDone < stepCount ? waiting : "review.found", { count }) : "";
  if (!judgement) {
    const verdict = outlook && verdictOf(outlook, state.turn, state.settings);
    const key = outlook?.verdict === "estimate" ? "review.estimate" : "review.position";
    return verdict ? say(key, { verdict, summary }) : summary || say(waiting);
  }
  const { mistake, played, best, bestColumn } = judgement;
  const verdict = verdictOf(mistake ? best : played, mover, state.settings);
  if (!mistake) return say("review.worth", { number, verdict, summary });
  const values = { ...demo, number, verdict, thrown: say(`thrown.${mistake}`), column: bestColumn + 1 };
  if (demo) return say(demo.isBetter ? "review.showing" : "review.refuting", values);
  return say("review.better", { ...values, reason: why ? reasonOf(why) : "" });
}

/** @param {App} app Left, Right, Home and End walk the line, unless the board or a field has taken them. */
function listenToArrows(app) {
  addEventListener("keydown", (event) => {
    const [{ key, target, altKey, ctrlKey, metaKey, defaultPrevented }, { screen }] = [event, app.view];
    const isTaken =
      defaultPrevented || (target instanceof Element && target.closest("input, textarea, dialog"));
    if (screen.kind !== "study" || isTaken || altKey || ctrlKey || metaKey) return;
    /** @type {Record<string, Command>} */
    const commands = {
      ArrowLeft: "undo",
      ArrowRight: "redo",
      Home: { study: { goTo: 0 } },
      End: { study: { goTo: screen.length } },
    };
    if (!commands[key]) return;
    event.preventDefault();
    app.send(commands[key]);
  });
}

/**
 * The panel of the review.
 * @type {(app: App, board: Board) => Screen<"study">}
 */
export function createScreen(app, board) {
  /** @type {(key: Parameters<typeof button>[0], command: Command) => HTMLButtonElement} */
  const action = (key, command) => button(key, () => app.send(command));
  const [graph, list, notes] = [createGraph(), createMoveList(app), createNotes(app, board)];
  const timeline = create("input", {
    type: "range",
    "aria-label": say("review.timeline"),
    oninput: () => app.send({ study: { goTo: timeline.valueAsNumber } }),
  });
  const progress = create("progress", { "aria-label": say("review.studying") });
  const marks = create("span", { id: "marks" });
  const retry = Object.assign(action("review.retry", { study: { retry: { from: 0 } } }), {
    className: "link",
  });
  const note = create("p", { id: "review-note", "aria-live": "polite" });
  const [back, next] = [action("review.back", "undo"), action("review.next", "redo")];
  const why = action("review.show-why", { study: { showLine: { isBetter: false } } });
  const better = action("review.show-better", { study: { showLine: { isBetter: true } } });
  const more = button(
    "study.tools",
    () => setAria(more, "pressed", panel.classList.toggle("noting")),
    "more",
  );
  for (const stepper of [back, next]) stepper.dataset.repeats = "";
  setAria(more, "pressed", false);
  const panel = create(
    "section",
    { className: "panel review", "aria-label": say("review") },
    create("div", { id: "graph" }, graph.element, timeline, progress),
    create("div", { className: "marks" }, marks, retry),
    list.element,
    note,
    notes.conflict,
    notes.element,
    create("div", { className: "actions" }, back, next, why, better),
    create(
      "div",
      { className: "actions" },
      action("review.try-again", { study: "tryAgain" }),
      more,
      action("leave", "leave"),
    ),
  );

  /** @type {Screen<"study">["draw"]} */
  function draw(review, events) {
    const { allowed, hasComputerFailed } = app.view;
    drawReport(app, board, events);
    board.set({ lendsArrows: true });
    if (!panel.isConnected) app.part("stage").after(panel);
    const { length, position, demo, stepsDone, stepCount } = review;
    Object.assign(timeline, { min: length - review.graph.length, max: length, value: position });
    Object.assign(progress, {
      max: stepCount || 1,
      value: stepsDone,
      hidden: stepsDone === stepCount || hasComputerFailed,
    });
    for (const part of [graph, list, notes]) part.draw(review);
    const each = review.marks.map((mark) =>
      say("review.marks", { player: playerName(mark.player), percent: mark.accuracy, count: mark.mistakes }),
    );
    setText(marks, each.join("\n"));
    retry.hidden = !review.ownMistakes;
    setText(note, noteFor(review, app.view));
    setAria(back, "disabled", !allowed.undo);
    setAria(next, "disabled", !allowed.redo);
    setAria(why, "disabled", !review.why?.refutation.length);
    setAria(better, "disabled", !review.why?.better.length);
    setAria(why, "pressed", demo?.isBetter === false);
    setAria(better, "pressed", demo?.isBetter === true);
  }

  function hide() {
    board.set({ lendsArrows: false });
    notes.close();
    panel.remove();
  }

  listenToArrows(app);
  return { draw, hide };
}
