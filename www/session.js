/** @import { Effect, Game, Refusal } from "../upfour.js" */

/**
 * What just happened to the game.
 * @typedef {object} Change
 * @property {Effect} [effect] The move to animate.
 * @property {boolean} [backwards] Whether that move was taken back.
 * @property {boolean} [isNewGame]
 */

/** The game in play. Every change goes through here, and every part of the page listens. */
export class Session {
  /** @type {((change: Change) => void)[]} */
  #listeners = [];
  /** @type {(refusal: Refusal, column: number) => void} */
  onRefusal = () => {};

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.state = game.state();
    this.cells = game.cells();
  }

  /** @param {(change: Change) => void} listener Called at once, and after every change. */
  listen(listener) {
    this.#listeners.push(listener);
    listener({ isNewGame: true });
  }

  /** @param {Game} game */
  start(game) {
    this.game.free();
    this.game = game;
    this.#changed({ isNewGame: true });
  }

  /** @param {number} column */
  preview(column) {
    return this.state.playable[column] ? this.game.preview(column) : null;
  }

  /** @param {number} column */
  play(column) {
    let effect;
    try {
      effect = this.game.drop(this.state.turn, column);
    } catch (refusal) {
      this.onRefusal(/** @type {Refusal} */ (refusal), column);
      return;
    }
    this.#changed({ effect });
  }

  undo() {
    if (this.state.moveCount) this.#changed({ effect: this.game.undo(), backwards: true });
  }

  redo() {
    if (this.state.redoCount) this.#changed({ effect: this.game.redo() });
  }

  /** @param {Change} change */
  #changed(change) {
    this.state = this.game.state();
    this.cells = this.game.cells();
    for (const listener of this.#listeners) listener(change);
  }
}
