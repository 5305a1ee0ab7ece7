/** @import { Intent, LiveView } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
/** @import { Board } from "../../board/board.js" */
/** @import { Screen } from "../router.js" */
/** @import { Key } from "../../text/say.js" */
import { button, create, setAria, setText } from "../../dom.js";
import { joinPanel } from "../../live/join.js";
import { keepAwake } from "../../live/wake-lock.js";
import { showScore } from "../../panels/players.js";
import { refusalIn } from "../../panels/report.js";
import { nextInClub } from "../../text/club.js";
import {
  clockName,
  connectionOf,
  liveHeadline,
  nameOf,
  noteOf,
  phraseOf,
  whyEnded,
} from "../../text/live.js";
import { detail } from "../../text/phrases.js";
import { say } from "../../text/say.js";
import { variant } from "../../text/variant.js";
import { drawChips } from "./chips.js";

/** The milliseconds for which the refusal of a move is shown. */
const SHOWN_FOR = 6000;

/** @param {App} app The panel with which an invited player comes in. */
function joining(app) {
  const element = joinPanel(app, (join) => app.send({ live: { join } }));
  const back = button("live.return", () => app.send({ live: "return" }));
  element.append(back);
  return {
    element,
    draw: (/** @type {LiveView} */ { canReturn }) => Object.assign(back, { hidden: !canReturn }),
  };
}

/** @param {App} app The panel of a game that is played or watched. */
function playing(app) {
  /** @type {(key: Key, act: Intent, className?: string) => HTMLButtonElement} */
  const action = (key, act, className) => button(key, () => app.send({ live: { act } }), className);
  let isResigning = false;
  let clubId = "";
  const buttons = {
    club: button("club.back", () => app.send({ open: { club: clubId } })),
    link: button("live.show-link", () => app.openDialog("invite"), "primary"),
    accept: action("live.accept", "accept", "primary"),
    decline: action("live.decline", "decline"),
    takeBack: action("live.take-back", "takeBack"),
    draw: action("live.draw", "draw"),
    rematch: action("live.rematch", "rematch", "primary"),
    say: button("live.say", () => app.openDialog("phrases")),
    resign: button("live.resign", () => app.send({ live: { resign: !isResigning } })),
  };
  const note = create("span", { id: "live-note", "aria-live": "polite" });
  const connection = create("small", { id: "connection" });
  // A screen reader is told of trouble, and not of each move that is sent.
  const trouble = create("span", { className: "unseen", "aria-live": "polite" });
  // Accept may end the game, so it appears where no other button has been.
  const { club, accept, decline, ...others } = buttons;
  const actions = create("div", { className: "actions" }, ...Object.values(others));
  const words = create(
    "div",
    { className: "actions question" },
    club,
    create("p", {}, connection, " ", note, trouble),
    accept,
    decline,
  );
  const element = create(
    "section",
    { className: "panel live", "aria-label": say("live.title") },
    words,
    actions,
  );

  /** @param {LiveView} live */
  function draw(live) {
    const { may, ending, stage, sides } = live;
    const isFull = sides.every(({ isSeated }) => isSeated);
    const isOn = stage === "playing" && isFull && !ending;
    const shown = {
      club: Boolean(live.club),
      link: stage === "playing" && !isFull && !ending,
      accept: may.answer,
      decline: may.answer,
      takeBack: isOn,
      draw: isOn,
      rematch:
        stage === "playing" &&
        Boolean(ending) &&
        ending?.kind !== "stopped" &&
        !live.leaver &&
        !live.isClubGame,
      say: stage === "playing" && isFull && !live.leaver,
      resign: isOn,
    };
    for (const name of /** @type {(keyof typeof buttons)[]} */ (Object.keys(buttons))) {
      buttons[name].hidden = !shown[name];
      setAria(buttons[name], "disabled", Reflect.get(may, name) === false);
    }
    clubId = live.club?.id ?? "";
    buttons.club.classList.toggle("primary", Boolean(ending));
    isResigning = live.isResigning;
    setText(buttons.resign, say(isResigning ? "live.play-on" : "live.resign"));
    setText(
      note,
      [phraseOf(live), noteOf(live), live.club?.inside && nextInClub(live.club.inside)].join(" ").trim(),
    );
    setText(connection, connectionOf(live));
    connection.className = live.connection;
    const isWell = ["sent", "sending"].includes(live.connection) && !sides.some(({ isAway }) => isAway);
    setText(trouble, isWell ? "" : connectionOf(live));
  }
  return { element, draw };
}

/**
 * An invitation, or a game between devices.
 * @type {(app: App, board: Board) => Screen<"live">}
 */
export function createScreen(app, board) {
  const [invited, seated] = [joining(app), playing(app)];
  let [refusal, refusedAt] = ["", 0];

  /** @type {Screen<"live">["draw"]} */
  function draw(live, events) {
    const { state } = app.view;
    const [shown, other] = live.stage === "invited" ? [invited, seated] : [seated, invited];
    other.element.remove();
    if (!shown.element.isConnected) app.part("stage").after(shown.element);
    shown.draw(live);
    keepAwake(Boolean(live.clock && live.me && !live.ending));
    // The result is told when the disc has landed.
    if (board.isLanding && live.ending) return;
    if (events.some(({ kind }) => kind !== "relay") || performance.now() - refusedAt > SHOWN_FOR)
      [refusal, refusedAt] = [refusalIn(events), performance.now()];
    drawChips(app.part("players"), live, state.turn);
    showScore(app, [live.draws, ...live.sides.map(({ wins }) => wins)], (side) => nameOf(live, side));
    const terms = live.stage === "invited" ? `${variant(state)} · ${clockName(live.clock)}` : "";
    setText(app.part("status"), liveHeadline(live, state));
    setText(app.part("detail"), refusal || terms || whyEnded(live, state) || detail(state));
  }

  function hide() {
    keepAwake(false);
    for (const { element } of [invited, seated]) element.remove();
  }
  return { draw, hide };
}
