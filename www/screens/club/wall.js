/** @import { Inside, ListedClubGame } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
import { look } from "../../board/players.js";
import { thumbnail } from "../../board/thumbnail.js";
import { addressOf } from "../../dialogs/send.js";
import { button, create, setText } from "../../dom.js";
import { qrCode } from "../../live/qr.js";
import { progressOf } from "../../text/club.js";
import { say } from "../../text/say.js";
import { keyedList } from "./list.js";
import { standingsTable } from "./standings.js";

const BOARD_PIXELS = 480;
/** A board's width over its height, with its caption. */
const SHAPE = 0.8;

/** @type {(count: number, space: Element) => number} The columns at which that many boards are largest. */
function columnsFor(count, { clientWidth, clientHeight }) {
  const size = (/** @type {number} */ columns) =>
    Math.min(clientWidth / columns, (SHAPE * clientHeight) / Math.ceil(count / columns));
  const all = Array.from({ length: count }, (_, index) => index + 1);
  return all.reduce((best, columns) => (size(columns) > size(best) ? columns : best), 1);
}

/** @type {(app: App, link: string) => { element: HTMLElement, draw: (club: Inside) => void }} For a projector. */
export function createWall(app, link) {
  /** @param {ListedClubGame} game */
  function board({ label }) {
    const [picture, progress] = [create("div", {}), create("small", {})];
    const names = [1, 2].map((side) => {
      const name = create("bdi", {});
      name.style.borderColor = look(side).colour;
      return name;
    });
    const players = create("b", {}, names[0], " – ", names[1]);
    /** @param {ListedClubGame} game */
    function draw(game) {
      picture.replaceChildren(
        thumbnail(app.view.state.settings, [...app.session.clubBoard(label)], BOARD_PIXELS),
      );
      for (const [side, name] of names.entries()) setText(name, game.names[side]);
      setText(progress, progressOf(game));
    }
    return { element: create("figure", {}, picture, create("figcaption", {}, players, " ", progress)), draw };
  }
  const [boards, standings] = [create("div", { className: "boards" }), standingsTable(app, false)];
  const drawBoards = keyedList(boards, ({ label }) => label, board);
  const invitation = create("p", { className: "centred" });
  const back = button("club.back", () => app.send({ club: { wall: false } }), "quiet");
  let due = "";
  const play = button("club.your-game", () => app.send({ club: { open: due } }), "primary");
  const code = create(
    "div",
    { className: "code" },
    qrCode(addressOf(link)),
    invitation,
    create("div", { className: "row" }, play, back),
  );
  const element = create("div", { className: "wall" }, code, boards, standings.element);

  /** @param {Inside} club */
  function draw(club) {
    const shown = club.games.filter(({ isWaiting }) => !isWaiting);
    due = shown.find(({ isMine, outcome }) => isMine && !outcome)?.label ?? "";
    play.hidden = !due;
    boards.hidden = !shown.length;
    element.classList.toggle("playing", shown.length > 0);
    element.style.setProperty("--rows", String(club.standings.length));
    standings.draw(club);
    drawBoards(shown);
    boards.style.setProperty("--columns", String(columnsFor(shown.length, boards)));
    setText(invitation, say(club.isOpen ? "club.scan" : "club.door-closed"));
  }
  return { element, draw };
}
