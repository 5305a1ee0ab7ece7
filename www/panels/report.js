/** @import { Event as SessionEvent } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
/** @import { Board } from "../board/board.js" */
import { setText } from "../dom.js";
import { detail, explain, headline, levelName } from "../text/phrases.js";
import { playerName, say } from "../text/say.js";
import { drawChips } from "./players.js";

/** @param {SessionEvent} event */
function refusal(event) {
  if (event.kind !== "refused" || event.problem.reason === "over") return undefined;
  if (event.problem.reason === "has-line")
    return say("detail.makes-line", { player: playerName(event.problem.player) });
  if (event.problem.reason === "column-full") return say("detail.column-full", { column: event.column + 1 });
  return say("detail.refused", { problem: explain(event.problem) });
}

/** @param {SessionEvent[]} events Why a move was refused, if one was. */
export const refusalIn = (events) => events.map(refusal).find(Boolean) ?? "";

/**
 * Says who plays, whose turn it is and what happened, and offers what may come next.
 * @param {App} app
 * @param {Board} board
 */
export function showReport(app, board) {
  const [swap, pause, again, offered] = [
    app.wire("swap", (session) => session.swapOpponent()),
    app.wire("pause", (session) => session.pause(!app.sight.isPaused)),
    app.wire("again", (session) => session.playAgain()),
    app.wire("offer", (session) => session.takeOffer()),
  ];

  /** @param {SessionEvent[]} events */
  function draw(events) {
    const { state, allowed, offer, isPaused, hasComputer, live } = app.sight;
    // A live game's own screen says all this.
    if (live && !allowed.leave) return;
    // The result is told when the disc has landed.
    if (board.isLanding && (state.winner || state.drawReason)) return;
    drawChips(app);
    setText(app.part("status"), headline(state));
    const happened = offer?.kind === "no-copycats" ? say("detail.copied") : detail(state);
    setText(app.part("detail"), refusalIn(events) || happened);
    [swap.hidden, pause.hidden, again.hidden, offered.hidden] = [
      !allowed.swap,
      !allowed.pause,
      !allowed.again,
      !offer,
    ];
    app.part("invite").hidden = Boolean(offer);
    setText(swap, say(hasComputer ? "play-friend" : "play-computer"));
    setText(pause, say(isPaused ? "resume" : "pause"));
    if (offer)
      setText(
        offered,
        say(`offer.${offer.kind}`, { level: offer.level && levelName(offer.level, state.solved) }),
      );
  }
  app.listen(draw);
  board.on("landed", () => draw([]));
}
