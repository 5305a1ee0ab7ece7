/** @import { App } from "../app.js" */
import { button, create, setText } from "../dom.js";
import { say } from "../text/say.js";
import { closeDialog, showDialog } from "./dialog.js";
import { download, importButton, importText } from "./files.js";
import { send } from "./send.js";

/** @param {App} app The Share dialog: the link, and games as text in and out. */
export function open(app) {
  const message = create("p", { role: "alert" });
  const link = create("input", { readOnly: true });
  // A one-line box would join the lines of what is pasted, and so change its meaning.
  const pasted = create("textarea", { rows: 1, autocapitalize: "off", spellcheck: false });
  const label = "share" in navigator ? "share.send" : "share.copy";
  const sender = Object.assign(button(label, sendLink), { autofocus: true });
  const openPasted = () => importText(app, pasted.value, message);

  async function sendLink() {
    const outcome = await send({ url: link.value });
    if (outcome === "copied") setText(sender, say("share.copied"));
    if (outcome !== "refused") return;
    link.focus();
    link.select();
    setText(message, say("share.by-hand"));
  }

  function followBoard() {
    const address = new URL(`#${app.session.link()}`, location.href).href;
    if (link.value !== address) setText(sender, say(label));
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
      sender,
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
