/** @import { App } from "../app.js" */
import { button, create, setAria } from "../dom.js";
import { levelName } from "../text/phrases.js";
import { say } from "../text/say.js";
import { card, closeDialog, showDialog } from "./dialog.js";

/** @param {App} app The five levels, with the player's record against each. */
export function open(app) {
  const { seats, solved } = app.session.proposal();
  const rungs = app.session.ladder().map(({ level, ...record }) => {
    const results = say(
      record.won + record.drawn + record.lost ? "ladder.record" : "ladder.unplayed",
      record,
    );
    const element = card(levelName(level, solved), [say(`level.${level}.about`), results], () =>
      app.send({ open: { challenge: level } }),
    );
    setAria(element, "current", seats.includes(level));
    element.classList.toggle("done", record.won > 0);
    return element;
  });
  showDialog(
    app,
    "ladder.title",
    [create("div", { className: "cards single" }, ...rungs)],
    [button("close", closeDialog)],
  );
}
