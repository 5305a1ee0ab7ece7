/** @import { App } from "../app.js" */
import { button, create, setText } from "../dom.js";
import { say } from "../text/say.js";
import { closeDialog, showDialog } from "./dialog.js";
import { download, importButton, importText } from "./files.js";

/** @param {App} app The Share dialog: the link, and games as text in and out. */
export function open(app) {
  const message = create("p", { role: "alert" });
  const link = create("input", { readOnly: true });
  // A one-line box would join the lines of what is pasted, and so change its meaning.
  const pasted = create("textarea", { rows: 1, autocapitalize: "off", spellcheck: false });
  const label = "share" in navigator ? "share.send" : "share.copy";
  const send = Object.assign(button(label, sendLink), { autofocus: true });
  const openPasted = () => importText(app, pasted.value, message);

  async function copyLink() {
    try {
      await navigator.clipboard.writeText(link.value);
      setText(send, say("share.copied"));
    } catch {
      link.focus();
      link.select();
      setText(message, say("share.by-hand"));
    }
  }

  function sendLink() {
    if (!navigator.share) return copyLink();
    return navigator
      .share({ title: say("name"), url: link.value })
      .catch(({ name }) => (name === "AbortError" ? undefined : copyLink()));
  }

  function followBoard() {
    const address = new URL(`#${app.session.link()}`, location.href).href;
    if (link.value !== address) setText(send, say(label));
    link.value = address;
  }

  pasted.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    openPasted();
  });
  const content = [
    create(
      "div",
      { className: "fields with-buttons" },
      create("label", {}, say("share.link"), link),
      send,
      create("label", {}, say("share.paste"), pasted),
      button("share.open", openPasted),
    ),
    create(
      "div",
      { className: "fields" },
      button("share.export", () => download("upfour-game.txt", app.session.exportGame())),
      ...importButton(app, message),
    ),
  ];
  showDialog(app, "share", content, [message, button("close", closeDialog)], followBoard);
}
