/** @import { ReviewView } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
/** @import { Board } from "../board/board.js" */
import { button, create, setAria } from "../dom.js";
import { openDialog } from "../parts.js";
import { say } from "../text/say.js";

/**
 * What a player adds to a study: its title, comments, marks and the order of its lines.
 * @param {App} app
 * @param {Board} board
 */
export function createNotes(app, board) {
  let isMarking = false;
  const title = create("input", {
    maxLength: 100,
    placeholder: say("study.title"),
    "aria-label": say("study.title"),
    oninput: () => app.send((session) => session.entitle(title.value)),
  });
  const comment = create("textarea", {
    rows: 1,
    maxLength: 2000,
    placeholder: say("study.comment"),
    "aria-label": say("study.comment"),
    oninput: () => app.send((session) => session.comment(comment.value)),
  });
  const mark = button("study.mark", () => setMarking(!isMarking));
  const promote = button("study.promote", () => app.send((session) => session.promote()));
  const remove = button("study.delete", () => app.send((session) => session.deleteLine()));
  const setUp = button("editor.open", () => app.send((session) => session.setUp()));
  const share = button("share", () => openDialog(app, "share"), "headless");
  const element = create(
    "div",
    { className: "notes" },
    create("div", { className: "fields" }, title, comment),
    create("div", { className: "actions" }, mark, promote, remove, setUp, share),
  );

  /** @param {boolean} wanted */
  function setMarking(wanted) {
    isMarking = wanted;
    setAria(mark, "pressed", isMarking);
    board.set({ picksCells: isMarking || app.sight.allowed.paint });
  }
  setAria(mark, "pressed", false);
  board.on("cell", (column, row) => isMarking && app.send((session) => session.mark(column, row)));

  /** @param {ReviewView} view */
  function draw(view) {
    if (title.value !== view.title) title.value = view.title;
    if (comment.value !== view.comment) comment.value = view.comment;
    if (view.demo && isMarking) setMarking(false);
    setAria(promote, "disabled", view.isMainLine);
    setAria(remove, "disabled", view.position === 0);
  }
  return { element, draw, close: () => isMarking && setMarking(false) };
}
