/** @import { ListedClubGame } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
import { closeDialog, showDialog } from "../../dialogs/dialog.js";
import { createMessages, download } from "../../dialogs/files.js";
import { button, create, setAria, setText } from "../../dom.js";
import { playersOf, progressOf } from "../../text/club.js";
import { say } from "../../text/say.js";
import { setResult } from "./dialogs.js";
import { keyedList } from "./list.js";

/** @param {ListedClubGame} game */
const actionOn = ({ outcome, isMine }) => say(outcome ? "review" : isMine ? "club.play" : "club.watch");

/** @type {(app: App, isOrganiser: boolean) => { element: HTMLElement, draw: (games: ListedClubGame[]) => void }} */
export function gameList(app, isOrganiser) {
  /** @param {ListedClubGame} game */
  function item({ label }) {
    const [players, progress, action] = [create("span", {}), create("small", {}), create("b", {})];
    const main = create(
      "button",
      { type: "button", className: "card", onclick: () => app.send({ club: { open: label } }) },
      create("span", {}, players, " ", progress),
      " ",
      action,
    );
    const rule = create("button", { type: "button", className: "quiet more" }, "⋯");
    /** @param {ListedClubGame} game */
    function draw(game) {
      const round = game.round && say("club.round", { round: game.round[1] });
      setText(players, playersOf(game));
      setText(progress, [round, progressOf(game)].filter(Boolean).join(" · "));
      setText(action, game.isWaiting ? "" : actionOn(game));
      setAria(main, "disabled", game.isWaiting);
      setAria(rule, "label", say("club.set-result-named", { players: playersOf(game) }));
      rule.onclick = () => setResult(app, game);
    }
    return { element: create("li", {}, main, isOrganiser ? rule : ""), draw };
  }
  const element = create("ul", { className: "club-games", "aria-label": say("club.games") });
  return { element, draw: keyedList(element, ({ label }) => label, item) };
}

/** @type {(app: App, isOrganiser: boolean) => void} */
export function showAllGames(app, isOrganiser) {
  const [games, messages] = [gameList(app, isOrganiser), createMessages()];
  const none = create("p", {}, say("recent.none"));

  function exportGames() {
    const [text, count] = app.session.exportClubGames();
    download("upfour-club-games.txt", text);
    messages.show({ fault: count ? say("club.left-out", { count }) : "" });
  }

  const footer = [
    messages.alert,
    button("club.export-standings", () =>
      download("upfour-standings.csv", app.session.exportStandings(), "text/csv"),
    ),
    button("club.export-games", exportGames),
    button("close", closeDialog),
  ];
  showDialog(app, "club.all-games", [none, games.element], footer, () => {
    const all = app.session.clubGames();
    none.hidden = all.length > 0;
    games.draw(all);
  });
}
