/** @import { Shelf } from "../../upfour.js" */
/** @import { Session } from "../session.js" */
import { byId, create, setText } from "../dom.js";
import { hideAlert } from "./alert.js";

/** Enough of a file for the engine to see that it is past the limit of 8 MiB. */
const MOST_READ = 9 << 20;

/**
 * The Share dialog: the link, and games as text in and out.
 * @param {Session} session
 * @param {Shelf} shelf
 */
export function wireShare(session, shelf) {
  const dialog = byId("share-dialog", HTMLDialogElement);
  const [link, pasted, file] = ["share-link", "share-text", "share-file"].map((id) =>
    byId(id, HTMLInputElement),
  );
  const [message, send] = [byId("share-message", HTMLElement), byId("share-send", HTMLElement)];

  /**
   * @param {string} kind
   * @param {() => string | Promise<string>} read
   */
  async function openText(kind, read) {
    try {
      const text = await read();
      session.start(shelf.begin(session.game.readText(text)));
      dialog.close();
      hideAlert();
    } catch (error) {
      setText(message, `This ${kind} cannot be opened: ${/** @type {Error} */ (error).message}.`);
    }
  }

  async function sendLink() {
    try {
      if (navigator.share) return await navigator.share({ title: "Upfour", url: link.value });
      await navigator.clipboard.writeText(link.value);
      setText(send, "Copied");
    } catch {
      // Cancelled or not allowed: the link is there to copy by hand.
      link.select();
    }
  }

  function exportFile() {
    const href = URL.createObjectURL(new Blob([session.game.toText()], { type: "text/plain" }));
    create("a", { href, download: "upfour-game.txt" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  byId("share", HTMLElement).addEventListener("click", () => {
    link.value = new URL(`#${session.game.link()}`, location.href).href;
    setText(send, "share" in navigator ? "Send link" : "Copy link");
    setText(message, "");
    dialog.showModal();
  });
  send.addEventListener("click", sendLink);
  byId("share-export", HTMLElement).addEventListener("click", exportFile);
  byId("share-import", HTMLElement).addEventListener("click", () => file.click());
  byId("share-close", HTMLElement).addEventListener("click", () => dialog.close());
  byId("share-form", HTMLElement).addEventListener("submit", (event) => {
    event.preventDefault();
    openText("text", () => pasted.value);
  });
  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    if (chosen) await openText("file", () => chosen.slice(0, MOST_READ).text());
    file.value = "";
  });
}
