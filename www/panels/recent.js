/** @import { Game, Shelf, Stored } from "../../upfour.js" */
import { byId, card, create } from "../dom.js";
import { counted, headline, variant } from "../words.js";

/**
 * Lists the stored games, but for the one in play.
 * @param {Shelf} shelf
 * @param {(game: Game) => void} open
 */
export function listRecentGames(shelf, open) {
  /** @param {Stored} stored */
  function item({ id, time, state, problem }) {
    if (!state) return create("li", {}, `A game that cannot be opened: ${problem}.`);
    const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const resume = () => {
      const game = shelf.resume(id);
      if (game) open(game);
    };
    return create(
      "li",
      {},
      card(
        variant(state.settings),
        `${headline(state)} · ${counted(state.moveCount, "move")} · ${when}`,
        resume,
      ),
    );
  }
  const others = shelf
    .list()
    .filter(({ id, state }) => id !== shelf.id && (!state || state.moveCount + state.redoCount > 0));
  byId("recent-games", HTMLElement).replaceChildren(...others.map(item));
  byId("recent", HTMLElement).hidden = !others.length;
}
