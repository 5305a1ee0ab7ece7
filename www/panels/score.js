/** @import { Shelf } from "../../upfour.js" */
/** @import { Session } from "../session.js" */
import { byId, setText } from "../dom.js";
import { look } from "../players.js";

/**
 * Keeps and shows the running score. Only a game that is finished here counts, not one that is opened so.
 * @param {Session} session
 * @param {Shelf} shelf
 */
export function showScore(session, shelf) {
  const line = byId("score", HTMLElement);
  let wasOver = false;
  session.listen(({ effect, isNewGame }) => {
    const isNews = isNewGame || wasOver !== session.isOver;
    wasOver = session.isOver;
    if (!isNews) return;
    if (effect && !session.detour) shelf.recordResult(session.game);
    const [draws, ...wins] = shelf.score(session.game);
    const parts = wins.map((count, index) => `${look(index + 1).name} ${count}`);
    if (draws) parts.push(`Drawn ${draws}`);
    setText(line, parts.join(" · "));
    line.hidden = Boolean(session.detour) || !(draws || wins.some(Boolean));
  });
}
