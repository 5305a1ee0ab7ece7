/** @import { Edit, StudyView } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
/** @import { Board } from "../../board/board.js" */
import { button, create, setAria, setText } from "../../dom.js";
import { printWorksheet } from "../../print/worksheet.js";
import { say } from "../../text/say.js";

/**
 * What a player adds to a study: its title, comments, marks and the order of its lines.
 * @param {App} app
 * @param {Board} board
 */
export function createNotes(app, board) {
  let isMarking = false;
  /** @param {Edit} edit */
  const change = (edit) => app.send({ study: { edit } });
  const title = create("input", {
    placeholder: say("study.title"),
    "aria-label": say("study.title"),
    oninput: () => change({ title: title.value }),
  });
  const comment = create("textarea", {
    rows: 1,
    "data-repeats": "",
    placeholder: say("study.comment"),
    "aria-label": say("study.comment"),
    oninput: () => change({ comment: comment.value }),
  });
  const mark = button("study.mark", () => setMarking(!isMarking));
  const promote = button("study.promote", () => change("promote"));
  const remove = button("study.delete", () => change("delete"));
  const setUp = button("editor.open", () => app.send({ open: "editor" }));
  const print = button("print", () => printWorksheet(app, title.value || say("recent.study")));
  const share = button("share", () => app.openDialog("share"), "headless");
  const element = create(
    "div",
    { className: "notes" },
    create("div", { className: "fields" }, title, comment),
    create("div", { className: "actions" }, mark, promote, remove),
    create("div", { className: "actions" }, setUp, print, share),
  );

  const otherVersions = create("span", { "aria-live": "polite" });
  const settle = button("conflict.settle", () => change("keepShown"), "link");
  const conflict = create("p", { className: "conflict" }, otherVersions, settle);

  /** @param {boolean} wanted */
  function setMarking(wanted) {
    isMarking = wanted;
    setAria(mark, "pressed", isMarking);
    board.set({ picksCells: isMarking });
  }
  setAria(mark, "pressed", false);
  board.on("cell", (column, row) => isMarking && change({ mark: { column, row } }));

  /** @param {StudyView} view */
  function draw(view) {
    const [[name = "", ...names], [words = "", ...comments]] = [view.title, view.comment];
    [title.maxLength, comment.maxLength] = view.limits;
    if (title.value !== name) title.value = name;
    if (comment.value !== words) comment.value = words;
    const others = [
      ...names.map((text) => say("conflict.title", { text })),
      ...comments.map((text) => say("conflict.comment", { text })),
      ...(view.isRestored ? [say("conflict.line")] : []),
    ];
    conflict.hidden = !others.length;
    setText(otherVersions, others.join(" "));
    if (view.demo && isMarking) setMarking(false);
    setAria(promote, "disabled", !view.mayPromote);
    setAria(remove, "disabled", !view.mayDelete);
  }
  return { element, conflict, draw, close: () => isMarking && setMarking(false) };
}
