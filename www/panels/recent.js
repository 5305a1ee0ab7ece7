/** @import { Game, Shelf, Stored } from "../../upfour.js" */
import { byId, card, create } from "../dom.js";
import { counted, headline, variant } from "../words.js";

/** @param {() => void} remove Called at the second press, not a double click: it cannot be undone. */
function deleteButton(remove) {
  const button = create("button", { type: "button", className: "delete" }, "Delete");
  button.addEventListener("click", ({ detail: clicks }) => {
    if (button.textContent === "Delete") button.textContent = "Sure?";
    else if (clicks !== 2) remove();
  });
  button.addEventListener("blur", () => button.replaceChildren("Delete"));
  return button;
}

/**
 * Lists the stored games, but for the one in play, whenever the list is unfolded.
 * @param {Shelf} shelf
 * @param {(game: Game) => void} open
 */
export function wireRecentGames(shelf, open) {
  const fold = byId("recent", HTMLDetailsElement);

  /** @param {Stored} stored */
  function entry({ id, time, state, problem }) {
    if (!state) return create("span", {}, `A game that cannot be opened: ${problem}.`);
    const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const resume = () => {
      const game = shelf.resume(id);
      if (game) open(game);
    };
    const summary = `${headline(state)} · ${counted(state.moveCount, "move")} · ${when}`;
    return card(variant(state.settings), summary, resume);
  }

  /** @param {Stored} stored */
  function item(stored) {
    const remove = () => {
      shelf.remove(stored.id);
      fold.querySelector("summary")?.focus();
      list();
    };
    return create("li", {}, entry(stored), deleteButton(remove));
  }

  function list() {
    const others = shelf.others().filter(({ state }) => !state || state.moveCount + state.redoCount > 0);
    const items = others.length ? others.map(item) : [create("li", {}, "No other games yet.")];
    byId("recent-games", HTMLElement).replaceChildren(...items);
  }

  fold.addEventListener("toggle", () => fold.open && list());
  byId("setup", HTMLElement).addEventListener("close", () => fold.removeAttribute("open"));
}
