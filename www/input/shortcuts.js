/** @import { App } from "../app.js" */

/** @param {KeyboardEvent} event Its Latin letter. A layout without any has them where QWERTY does. */
const letter = ({ key, code }) => (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/** @param {App} app */
export function listenToShortcuts(app) {
  addEventListener("keydown", (event) => {
    if (event.altKey || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    // A field keeps its own undo, and Escape leaves only the field.
    if (event.target instanceof HTMLElement && event.target.matches("textarea, input:not([type=range])"))
      return event.key === "Escape" && app.part("status").focus({ preventScroll: true });
    // A slip must not take a member out of the next round.
    if (event.key === "Escape" && app.view.screen.kind !== "club") app.send("leave");
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(letter(event))) return;
    event.preventDefault();
    app.send(letter(event) === "z" && !event.shiftKey ? "undo" : "redo");
  });
}
