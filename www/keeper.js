/** @import { Session } from "./session.js" */
import { Game, Shelf } from "../upfour.js";
import { LONGEST_LINK, writeAddress } from "./address.js";
import { hideAlert, showAlert } from "./panels/alert.js";

/** Decides which game opens, and keeps the one in play in storage and in the address. */
export class Keeper {
  shelf = new Shelf();
  #hasWarned = false;

  /** The game to show on load: this tab's, the link's, the latest stored, or one against the computer. */
  firstGame() {
    const tabsGame = typeof history.state === "string" ? this.#storedGame(history.state) : undefined;
    return tabsGame ?? this.#linkedGame() ?? this.#latestGame() ?? Game.fromLink("seats=human,casual");
  }

  /** @param {Session} session */
  watch(session) {
    session.listen(() => this.#keep(session));
    addEventListener("hashchange", () => {
      const game = this.#linkedGame();
      if (game) session.start(game);
      else this.#keep(session);
    });
  }

  /**
   * @param {string} id
   * @param {boolean} isLatest Only the latest game is missed if it cannot be read.
   */
  #storedGame(id, isLatest = false) {
    try {
      return this.shelf.resume(id);
    } catch (error) {
      if (isLatest) showAlert("Your last game cannot be opened, and is kept as it is", error);
      return undefined;
    }
  }

  #latestGame() {
    for (const [index, id] of this.shelf.ids().entries()) {
      const game = this.#storedGame(id, index === 0);
      if (game) return game;
    }
  }

  #linkedGame() {
    if (!location.hash) return undefined;
    try {
      hideAlert();
      return this.shelf.begin(Game.fromLink(location.hash));
    } catch (error) {
      showAlert("This link cannot be opened", error);
      return undefined;
    }
  }

  /** @param {Session} session A detour shows in the address, but only the real game is stored. */
  #keep({ game, state, detour }) {
    let id = null;
    try {
      if (!detour) this.shelf.save(game);
      id = this.shelf.id;
    } catch (error) {
      if (!this.#hasWarned) showAlert("Your game lives only in the address, and is not being saved", error);
      this.#hasWarned = true;
    }
    writeAddress(state.moveCount > LONGEST_LINK ? "" : game.link(), id);
  }
}
