/** @import { ClubIntent, Inside } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
import { linkField } from "../../dialogs/send.js";
import { button, create, setText } from "../../dom.js";
import { isolated, say } from "../../text/say.js";
import { gameList, showAllGames } from "./games.js";
import { keyedList } from "./list.js";
import { tournamentPanel } from "./organiser.js";
import { standingsTable } from "./standings.js";

/** @param {App} app The challenges to this member, and their own. */
function challenges(app) {
  /** @param {ClubIntent} act */
  const send = (act) => () => app.send({ club: { act } });
  const [asked, ownText] = [create("div", {}), create("p", {})];
  const cancel = button("setup.cancel", send("cancel"));
  const own = create("div", { className: "box row" }, ownText, cancel);
  /** @param {[string, string]} challenger */
  function question([key]) {
    const text = create("p", {});
    const answers = [
      button("live.accept", send({ accept: key }), "primary"),
      button("live.decline", send({ decline: key })),
    ];
    return {
      element: create("div", { className: "box row" }, text, ...answers),
      draw: (/** @type {[string, string]} */ [, name]) =>
        setText(text, say("club.challenges-you", { player: isolated(name) })),
    };
  }
  const drawQuestions = keyedList(asked, ([key]) => key, question);

  /** @param {Inside} club */
  function draw({ challenged, challengers }) {
    drawQuestions(challengers);
    own.hidden = !challenged;
    if (!challenged) return;
    const [name, isDeclined] = challenged;
    setText(ownText, say(isDeclined ? "request.declined" : "club.challenged", { player: isolated(name) }));
    setText(cancel, say(isDeclined ? "dismiss" : "setup.cancel"));
  }
  return { element: create("div", { className: "challenges", "aria-live": "polite" }, asked, own), draw };
}

/** @param {string} link */
function linkPanel(link) {
  const isLoopback = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const message = create(
    "small",
    { className: "soft", "aria-live": "polite" },
    isLoopback ? say("club.loopback") : "",
  );
  const { label, sender, show } = linkField("club.link", message);
  show(link);
  sender.autofocus = false;
  return create(
    "div",
    { className: "box" },
    create("div", { className: "fields with-buttons" }, label, sender),
    message,
  );
}

/** @type {(app: App, link: string, isOrganiser: boolean) => { element: HTMLElement, draw: (club: Inside) => void }} */
export function createRoom(app, link, isOrganiser) {
  const [asked, organising] = [challenges(app), tournamentPanel(app)];
  const [games, standings] = [gameList(app, isOrganiser), standingsTable(app, isOrganiser)];
  let [isResting, isOpen] = [false, true];
  const rest = button("club.rest", () => app.send({ club: { act: { rest: !isResting } } }), "quiet");
  const door = button("club.close-door", () => app.send({ club: { order: { door: !isOpen } } }), "quiet");
  const others = create(
    "div",
    { className: "row others" },
    button("club.wall", () => app.send({ club: { wall: true } }), "quiet"),
    button("club.all-games", () => showAllGames(app, isOrganiser), "quiet"),
    rest,
    isOrganiser ? door : "",
    button("club.exit", () => app.send("leave"), "quiet"),
  );
  const sharing = isOrganiser ? linkPanel(link) : "";
  const side = create("div", { className: "side" }, sharing, organising.element, games.element);
  const element = create("div", { className: "room" }, asked.element, side, standings.element, others);

  /** @param {Inside} club */
  function draw(club) {
    ({ isResting, isOpen } = club);
    for (const part of [asked, organising, standings]) part.draw(club);
    games.draw(club.games);
    side.hidden = !isOrganiser && !club.games.length;
    setText(rest, say(isResting ? "club.take-part" : "club.rest"));
    setText(door, say(isOpen ? "club.close-door" : "club.open-door"));
  }
  return { element, draw };
}
