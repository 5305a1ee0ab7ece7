/** @import { App } from "../app.js" */
import { button, create } from "../dom.js";
import { say } from "../text/say.js";
import { closeDialog, showDialog } from "./dialog.js";
import { createMessages, download, importButton, importText } from "./files.js";
import { linkField } from "./send.js";

/** @param {App} app The Share dialog: the link, and games as text in and out. */
export function open(app) {
  const messages = createMessages();
  const links = /** @type {const} */ (["position", "study", "puzzle"]).map((name) => ({
    name,
    ...linkField(`share.${name}`, messages.alert),
  }));
  // A one-line box would join the lines of what is pasted, and so change its meaning.
  const pasted = create("textarea", { rows: 1, autocapitalize: "off", spellcheck: false });
  const openPasted = () => importText(app, pasted.value, messages);

  function followBoard() {
    const fragments = app.session.links();
    for (const { name, label, sender, show } of links) {
      const fragment = fragments[name];
      label.hidden = sender.hidden = fragment === null;
      if (fragment !== null) show(fragment);
    }
  }

  pasted.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    openPasted();
  });
  const content = [
    create(
      "div",
      { className: "fields with-buttons" },
      ...links.flatMap(({ label, sender }) => [label, sender]),
      create("label", {}, say("share.paste"), pasted),
      button("share.open", openPasted),
    ),
    create(
      "div",
      { className: "fields" },
      button("share.export", () => download("upfour-game.txt", app.session.exportShown())),
      ...importButton(app, messages),
      button("embed.title", () => app.openDialog("embed")),
    ),
  ];
  showDialog(
    app,
    "share",
    content,
    [messages.done, messages.alert, button("close", closeDialog)],
    followBoard,
  );
}
