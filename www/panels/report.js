/** @import { Event as SessionEvent } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { discPicture } from "../board/disc.js";
import { setText } from "../dom.js";
import { detail, explain, headline, twist } from "../text/phrases.js";
import { playerName, say } from "../text/say.js";

const TOKEN_PIXELS = 128;

/** @param {SessionEvent} event */
function refusal(event) {
  if (event.kind !== "refused" || event.problem.reason === "over") return undefined;
  if (event.problem.reason === "column-full") return say("detail.column-full", { column: event.column + 1 });
  return say("detail.refused", { problem: explain(event.problem) });
}

/** @param {number[]} score */
function scoreLine([draws, ...wins]) {
  const parts = wins.map((count, index) => say("score.wins", { player: playerName(index + 1), count }));
  return [...parts, ...(draws ? [say("score.draws", { count: draws })] : [])].join(" · ");
}

/** @param {App} app Says in words whose turn it is and what happened. */
export function showReport(app) {
  app.listen((events) => {
    const { state, score } = app.sight;
    setText(app.part("score"), scoreLine(score));
    app.part("score").hidden = !score.some(Boolean);
    setText(app.part("twist"), twist(state.settings));
    setText(app.part("status"), headline(state));
    setText(app.part("detail"), events.map(refusal).find(Boolean) ?? detail(state));
    app.part("token").hidden = state.status === "drawn";
    if (events.length)
      app.part("token").replaceChildren(discPicture(state.winner || state.turn, TOKEN_PIXELS));
  });
}
