/** @import { Effect, Game, Refusal, Seat } from "../upfour.js" */

/**
 * What just happened to the game.
 * @typedef {object} Change
 * @property {Effect} [effect] The move to animate.
 * @property {boolean} [backwards] Whether that move was taken back.
 * @property {boolean} [isNewGame]
 */

/**
 * A review or a puzzle. It shows a game of its own and takes the input, while the real game waits.
 * @typedef {object} Detour
 * @property {(column: number) => void} play
 * @property {(steps: number) => void} step Undo is -1 and Redo is 1.
 * @property {(steps: number) => boolean} canStep
 * @property {boolean} allowsHints
 * @property {AbortController} ending Aborted when the detour ends.
 */

/** The game shown. Every change goes through here, and every part of the page listens. */
export class Session {
  /** @type {((change: Change) => void)[]} */
  #listeners = [];
  #position = new AbortController();
  #realGame;
  #hasComputer = true;
  /** @type {Detour | null} */
  detour = null;
  isPaused = false;
  /** @type {(refusal: Refusal, column: number) => void} */
  onRefusal = () => {};

  /** @param {Game} game */
  constructor(game) {
    this.#realGame = game;
    this.game = game;
    this.state = game.state();
    this.cells = game.cells();
    this.#pauseBeforeRedo();
  }

  /** Aborted at the next change, so that no answer lands in a position that is gone. */
  get signal() {
    return this.#position.signal;
  }

  get isOver() {
    return this.state.status === "won" || this.state.status === "drawn";
  }

  get isComputersTurn() {
    return !this.detour && this.#hasComputer && this.state.seats[this.state.turn - 1] !== "human";
  }

  get seatsComputer() {
    return this.state.seats.some((seat) => seat !== "human");
  }

  /** The state of the real game, whatever is shown. */
  realState() {
    return this.#realGame.state();
  }

  /** @param {(change: Change) => void} listener Called at once, and after every change. */
  listen(listener) {
    this.#listeners.push(listener);
    listener({ isNewGame: true });
  }

  /** @param {Game} game It becomes the real game. */
  start(game) {
    this.#endDetour();
    this.#realGame.free();
    this.#realGame = game;
    this.game = game;
    this.isPaused = false;
    this.#changed({ isNewGame: true });
  }

  /**
   * @param {Game} game
   * @param {Detour} detour
   */
  beginDetour(game, detour) {
    if (detour !== this.detour) this.#endDetour();
    else this.game.free();
    this.detour = detour;
    this.game = game;
    this.#changed({ isNewGame: true });
  }

  returnToGame() {
    this.#endDetour();
    this.#changed({ isNewGame: true });
  }

  /** @param {Seat[]} seats */
  setSeats(seats) {
    this.game.setSeats(seats);
    this.isPaused = false;
    this.#changed({});
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    this.isPaused = isPaused;
    this.#tell({});
  }

  /** From now on people play the computer's seats too. */
  loseComputer() {
    if (!this.#hasComputer) return;
    this.#hasComputer = false;
    this.setPaused(false);
  }

  /** @param {number} column */
  preview(column) {
    return this.state.playable[column] && !this.isComputersTurn ? this.game.preview(column) : null;
  }

  /** @param {number} column A person's move. */
  play(column) {
    if (this.detour) this.detour.play(column);
    else if (!this.isComputersTurn) this.drop(column);
  }

  /**
   * Plays for whoever is to move.
   * @param {number} column
   * @returns {boolean} Whether the move was accepted.
   */
  drop(column) {
    let effect;
    try {
      effect = this.game.drop(this.state.turn, column);
    } catch (refusal) {
      this.onRefusal(/** @type {Refusal} */ (refusal), column);
      return false;
    }
    this.#changed({ effect });
    return true;
  }

  /** @param {number} steps Whether Undo (-1) or Redo (1) would do anything. */
  canStep(steps) {
    return this.detour?.canStep(steps) ?? this.#stop(steps) !== this.state.moveCount;
  }

  /** @param {number} steps Undo (-1) or Redo (1), to a person's turn. */
  step(steps) {
    if (!this.canStep(steps)) return;
    if (this.detour) return this.detour.step(steps);
    this.isPaused = !this.state.seats.includes("human");
    this.goTo(this.#stop(steps));
  }

  /** @param {number} moveCount Undoes or redoes until this many moves are made. */
  goTo(moveCount) {
    const backwards = moveCount < this.state.moveCount;
    let effect;
    for (let left = Math.abs(moveCount - this.state.moveCount); left > 0; left--) {
      effect = backwards ? this.game.undo() : this.game.redo();
    }
    this.#changed({ effect, backwards });
  }

  /** @param {number} steps The move count at which Undo or Redo would stop. */
  #stop(steps) {
    const { moveCount, redoCount, undoSteps, redoSteps } = this.state;
    if (this.#hasComputer) return steps < 0 ? moveCount - undoSteps : moveCount + redoSteps;
    return Math.max(0, moveCount + Math.min(steps, redoCount));
  }

  #endDetour() {
    if (!this.detour) return;
    this.detour.ending.abort();
    this.detour = null;
    this.game.free();
    this.game = this.#realGame;
  }

  /** A move by the computer would clear the redo history, so it waits to be asked. */
  #pauseBeforeRedo() {
    if (!this.detour && this.state.redoCount) this.isPaused = this.isComputersTurn;
  }

  /** @param {Change} change */
  #changed(change) {
    this.state = this.game.state();
    this.cells = this.game.cells();
    this.#pauseBeforeRedo();
    this.#tell(change);
  }

  /** @param {Change} change */
  #tell(change) {
    this.#position.abort();
    this.#position = new AbortController();
    for (const listener of this.#listeners) listener(change);
  }
}
