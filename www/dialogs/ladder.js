/** @import { State } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { Session } from "../../upfour_page.js";
import { button, create, setAria } from "../dom.js";
import { levelName } from "../text/phrases.js";
import { say } from "../text/say.js";
import { card, closeDialog, showDialog } from "./dialog.js";

/**
 * The five levels, with the player's record against each.
 * @param {App} app
 * @param {string} [link] The game to play, if not one like the present.
 */
export function open(app, link) {
  const { seats, solved } = link ? /** @type {State} */ (Session.describe(link)) : app.session.proposal();
  const { screen } = app.view;
  const maySwap = !link && screen.kind === "play" && screen.maySwap && screen.hasComputer;
  const friend = maySwap ? [button("play-friend", () => app.send({ play: "swapOpponent" }))] : [];
  const rungs = app.session.ladder().map(({ level, ...record }) => {
    const results = say(
      record.won + record.drawn + record.lost ? "ladder.record" : "ladder.unplayed",
      record,
    );
    const element = card(levelName(level, solved), [say(`level.${level}.about`), results], () =>
      app.send({ open: { challenge: { level, link } } }),
    );
    setAria(element, "current", seats.includes(level));
    element.classList.toggle("done", record.won > 0);
    return element;
  });
  showDialog(
    app,
    "ladder.title",
    [create("div", { className: "cards single" }, ...rungs)],
    [...friend, button("close", closeDialog)],
  );
}
