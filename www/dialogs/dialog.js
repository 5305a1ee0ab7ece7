/** @import { App } from "../app.js" */
/** @import { Key } from "../text/say.js" */
import { create } from "../dom.js";
import { say } from "../text/say.js";

/**
 * Shows a dialog in place of any other. It closes when the board shows another game, and then leaves the page.
 * @param {App} app
 * @param {Key} title
 * @param {Node[]} content
 * @param {Node[]} footer
 * @param {() => void} [follow] Called now, and after each command while it is open.
 */
export function showDialog(app, title, content, footer, follow) {
  closeDialog();
  const heading = create("h2", { id: "dialog-title" }, say(title));
  const body = create("div", { className: "content" }, ...content);
  const dialog = create(
    "dialog",
    { "aria-labelledby": heading.id },
    heading,
    body,
    create("footer", {}, ...footer),
  );
  const stop = app.listen((events) => {
    if (!dialog.open) return;
    if (!events.some(({ kind }) => kind === "opened") || "staysOpen" in dialog.dataset) return follow?.();
    closeDialog();
    app.part("status").focus({ preventScroll: true });
  });
  dialog.addEventListener("close", () => {
    stop();
    dialog.remove();
  });
  document.body.append(dialog);
  follow?.();
  dialog.showModal();
  return dialog;
}

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

/**
 * A button with a title and lines of small print.
 * @param {string} title
 * @param {string[]} smallPrint
 * @param {() => void} onclick
 */
export function card(title, smallPrint, onclick) {
  const lines = smallPrint.flatMap((line) => [" ", create("small", {}, line)]);
  return create(
    "button",
    { type: "button", className: "card", onclick },
    create("span", {}, title, ...lines),
  );
}
