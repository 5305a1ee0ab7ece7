/** @import { Command } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
/** @import { Board } from "../../board/board.js" */
/** @import { Screen } from "../router.js" */
import { button, create, setAria, setText } from "../../dom.js";
import { drawReport } from "../../panels/report.js";
import { playerName, say } from "../../text/say.js";
import { createGraph } from "./graph.js";
import { createMoveList } from "./moves.js";
import { createNotes } from "./notes.js";
import { sentenceFor } from "./verdict.js";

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
  /** @type {(key: Parameters<typeof button>[0], command: Command, className?: string) => HTMLButtonElement} */
  const action = (key, command, className) => button(key, () => app.send(command), className);
  /** @type {(key: "review.back" | "review.next", arrow: string, command: Command) => HTMLButtonElement} */
  const stepper = (key, arrow, command) =>
    create(
      "button",
      { type: "button", "aria-label": say(key), "data-repeats": "", onclick: () => app.send(command) },
      arrow,
    );
  const [graph, list, notes] = [createGraph(), createMoveList(app), createNotes(app, board)];
  const timeline = create("input", {
    type: "range",
    "aria-label": say("review.timeline"),
    oninput: () => app.send({ study: { goTo: timeline.valueAsNumber } }),
  });
  const progress = create("progress", { "aria-label": say("review.studying") });
  const [title, marks] = [create("h2", { dir: "auto" }), create("span", { id: "marks" })];
  const note = create("p", { id: "review-note", "aria-live": "polite" });
  const task = create("p", { id: "study-task", dir: "auto", tabIndex: 0 });
  const leave = action("leave", "leave");
  const [back, next] = [stepper("review.back", "‹", "undo"), stepper("review.next", "›", "redo")];
  const why = action("review.show-why", { study: "showWhy" });
  const better = action("review.show-better", { study: "showBetter" });
  const again = action("review.try-again", { study: "tryAgain" });
  const mistake = action("review.next-mistake", { study: "nextMistake" });
  const reveal = action("study.show-answer", { study: "showAnswer" }, "primary");
  const edit = button("study.edit", () => setEditing(!panel.classList.contains("editing")));
  const answers = [
    note,
    create("div", { className: "actions coaching" }, why, better, again, mistake),
    create(
      "div",
      { className: "timeline" },
      back,
      create("div", { id: "graph" }, graph.element, timeline, progress),
      next,
    ),
    list.element,
  ];
  const panel = create(
    "section",
    { className: "panel review", "aria-label": say("review") },
    title,
    task,
    ...answers,
    notes.conflict,
    notes.element,
    create("div", { className: "actions marks" }, marks, reveal, edit, leave),
  );

  /** @param {boolean} isEditing */
  function setEditing(isEditing) {
    setAria(edit, "pressed", panel.classList.toggle("editing", isEditing));
    if (!isEditing) notes.close();
  }

  /** @type {Screen<"study">["draw"]} */
  function draw(review, events) {
    const { allowed, hasComputerFailed } = app.view;
    drawReport(app, board, events);
    board.set({ lendsArrows: true });
    if (!panel.isConnected) app.part("stage").after(panel);
    const { length, position, demo, stepsDone, stepCount } = review;
    const isTask = review.task !== null;
    for (const part of [...answers, marks, edit]) part.hidden = isTask;
    [task.hidden, reveal.hidden, title.hidden] = [!review.task, !isTask, !review.title.length];
    panel.classList.toggle("task", isTask);
    setText(title, review.title[0] ?? "");
    setText(task, review.task ?? "");
    Object.assign(timeline, { min: length - review.graph.length, max: length, value: position });
    Object.assign(progress, {
      max: stepCount || 1,
      value: stepsDone,
      hidden: stepsDone === stepCount || hasComputerFailed,
    });
    for (const part of [graph, list, notes]) part.draw(review);
    const each = review.marks.map(({ player, accuracy }) =>
      say("review.marks", { player: playerName(player), percent: accuracy }),
    );
    setText(marks, each.join("\n"));
    setText(note, isTask ? "" : sentenceFor(review, app.view));
    setText(leave, say(app.view.isOverClub ? "club.back" : "leave"));
    setAria(back, "disabled", !allowed.undo);
    setAria(next, "disabled", !allowed.redo);
    setAria(why, "disabled", !review.why);
    setAria(why, "pressed", Boolean(demo));
    better.hidden = !demo || demo.isBetter;
    mistake.hidden = !better.hidden;
    setAria(mistake, "disabled", !review.hasNextMistake);
  }

  function hide() {
    board.set({ lendsArrows: false });
    setEditing(false);
    panel.remove();
  }

  setEditing(false);
  listenToArrows(app);
  return { draw, hide };
}
