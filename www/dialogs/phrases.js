/** @import { App } from "../app.js" */
import { Session } from "../../upfour_page.js";
import { button, create } from "../dom.js";
import { sayNamed } from "../text/say.js";
import { card, closeDialog, showDialog } from "./dialog.js";

/** @param {App} app What a player of a live game can say. */
export function open(app) {
  const cards = Array.from({ length: Session.choices().phrases }, (_, phrase) =>
    card(sayNamed(`phrase.${phrase}`), [], () => {
      closeDialog();
      app.send({ live: { act: { say: phrase } } });
    }),
  );
  showDialog(
    app,
    "live.say",
    [create("div", { className: "cards" }, ...cards)],
    [button("close", closeDialog)],
  );
}
