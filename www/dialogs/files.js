// Games as text, in and out.
/** @import { App } from "../app.js" */
import { button, create, setText } from "../dom.js";
import { whyUnopened } from "../panels/alert.js";
import { say } from "../text/say.js";

/** Enough of a file for the engine to see that it is past the limit of 8 MiB, in any encoding. */
const MOST_READ = 17 << 20;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {App} app
 * @param {string} text
 * @param {Element} message Says what came of it, unless a game opened.
 */
export function importText(app, text, message) {
  const answers = app
    .send((session) => session.importText(text))
    .map((event) => {
      if (event.kind === "merged") return say(event.count ? "file.merged" : "file.nothing-new", event);
      return whyUnopened(event);
    });
  setText(message, answers.join(""));
}

/**
 * @param {App} app
 * @param {Element} message
 * @param {() => void} [then]
 */
export function importButton(app, message, then) {
  const picker = create("input", { type: "file", accept: ".txt,text/plain", hidden: true });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    // Unlike `Blob.text`, this follows a byte-order mark.
    const reader = new FileReader();
    reader.onerror = () => setText(message, say("file.unread"));
    reader.onload = () => {
      importText(app, String(reader.result), message);
      then?.();
    };
    reader.readAsText(file.slice(0, MOST_READ));
    picker.value = "";
  });
  return [button("file.import", () => picker.click()), picker];
}
