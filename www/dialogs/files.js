// Games as text, in and out.
/** @import { ImportSummary } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { button, create, setText } from "../dom.js";
import { whyUnopened } from "../panels/alert.js";
import { list, say } from "../text/say.js";

/** Enough of a file for the engine to see that it is past the limit of 8 MiB, in any encoding. */
const MOST_READ = 17 << 20;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @typedef {ReturnType<typeof createMessages>} Messages */

/** Where a dialog says what went well, and what did not. */
export function createMessages() {
  const [done, alert] = [
    create("p", { className: "outcome", "aria-live": "polite" }),
    create("p", { role: "alert" }),
  ];
  return {
    done,
    alert,
    show({ news = "", fault = "" }) {
      setText(done, news);
      setText(alert, fault);
    },
  };
}

/** @param {ImportSummary} imported */
function account({ games, studies, results, hasPuzzles, rating, conflicts, fault }) {
  const counts = /** @type {const} */ ([
    ["games", games],
    ["studies", studies],
    ["results", results],
  ]);
  const parts = counts.flatMap(([kind, count]) => (count ? [say(`file.${kind}`, { count })] : []));
  if (hasPuzzles) parts.push(say("file.puzzles"));
  if (rating !== null) parts.push(say("file.rating", { rating: String(rating) }));
  const added = parts.length ? say("file.merged", { parts: list(parts) }) : say("file.nothing-new");
  if (fault) return { fault: say(`file.unsaved.${fault}`) };
  return { news: conflicts ? `${added} ${say("file.conflicts", { count: conflicts })}` : added };
}

/**
 * @param {App} app
 * @param {string} text
 * @param {Messages} messages They say what came of it, unless a game opened.
 */
export function importText(app, text, messages) {
  const events = app.send({ import: text });
  const imported = events.find((event) => event.kind === "imported");
  messages.show(imported ? account(imported) : { fault: events.map(whyUnopened).join("") });
}

/**
 * @param {App} app
 * @param {Messages} messages
 */
export function importButton(app, messages) {
  const picker = create("input", { type: "file", accept: ".txt,text/plain", hidden: true });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    // Unlike `Blob.text`, this follows a byte-order mark.
    const reader = new FileReader();
    reader.onerror = () => messages.show({ fault: say("file.unread") });
    reader.onload = () => importText(app, String(reader.result), messages);
    reader.readAsText(file.slice(0, MOST_READ));
    picker.value = "";
  });
  return [button("file.import", () => picker.click()), picker];
}
