/** @import { Event as SessionEvent } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
/** @import { Board } from "../board/board.js" */
import { setText } from "../dom.js";
import { detail, explain, headline } from "../text/phrases.js";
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
 * Says who plays, whose turn it is and what happened.
 * @param {App} app
 * @param {Board} board
 * @param {SessionEvent[]} events
 * @param {Parameters<typeof drawChips>[1] & { status?: string, detail?: string }} known What the board does not show.
 * @returns {boolean} Whether it did: a result is told only when the disc has landed.
 */
export function drawReport(app, board, events, known = {}) {
  const { state } = app.view;
  if (board.isLanding && (state.winner || state.drawReason)) return false;
  drawChips(app, known);
  setText(app.part("status"), known.status || headline(state));
  setText(app.part("detail"), refusalIn(events) || known.detail || detail(state));
  return true;
}
