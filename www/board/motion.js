/** @import { Effect } from "../../upfour_page.js" */
/** @import { Layout } from "./layout.js" */

/**
 * A disc at one moment. Rows and columns may be fractions.
 * @typedef {object} Pose
 * @property {number} player
 * @property {number} row
 * @property {number} column
 * @property {number} [spin] In radians.
 * @property {number} [opacity]
 * @property {boolean} [inFront] Whether it has left the board and passes before it.
 */

/** Times are in seconds, and lengths in cells. */
const PUSH = 0.36;
/** When a rising disc leaves the column, as a part of the push. */
const RELEASE = 0.55;
const FLIGHT = 0.8;
const LAUNCH_SPEED = 2.9;
const FLIGHT_GRAVITY = 19;
const FALL_GRAVITY = 85;
const LONGEST_FALL = 0.55;
const SETTLE = 0.18;
const UNDO_SPEED = 1.5;

/** @param {number} value */
export const unit = (value) => Math.min(1, Math.max(0, value));

/** @param {number} part Gathers speed, overshoots a little, and comes to rest. */
function shove(part) {
  const rest = part ** 1.6 - 1;
  return 1 + 2.3 * rest ** 3 + 1.3 * rest ** 2;
}

/** One move in motion. An undo is the same motion, backwards. */
export class Motion {
  /**
   * @param {Effect} effect
   * @param {boolean} backwards
   * @param {Layout} layout
   */
  constructor(effect, backwards, layout) {
    this.effect = effect;
    this.backwards = backwards;
    this.layout = layout;
    this.fall = Math.min(LONGEST_FALL, Math.sqrt((2 * Math.abs(layout.slotRow - effect.row)) / FALL_GRAVITY));
    /** When the discs on the board are at rest. */
    this.landing = layout.pushes ? PUSH : this.fall + SETTLE;
    this.length = effect.ejected ? PUSH * RELEASE + FLIGHT : this.landing;
  }

  /** @param {number} elapsed */
  isOver(elapsed) {
    return elapsed * (this.backwards ? UNDO_SPEED : 1) >= this.length;
  }

  /**
   * Every disc of the moving column.
   * @param {number} elapsed
   * @returns {Pose[]}
   */
  poses(elapsed) {
    const time = this.backwards ? this.length - elapsed * UNDO_SPEED : elapsed;
    return this.layout.pushes ? this.#pushed(time) : this.#dropped(time);
  }

  /** @param {number} time The row of the disc that enters from below. */
  #entering(time) {
    return this.layout.slotRow * (1 - shove(unit(time / PUSH)));
  }

  /** @param {number} time */
  #pushed(time) {
    const { discs, column, ejected } = this.effect;
    const entering = this.#entering(time);
    // The column waits for the new disc to touch it.
    const offset = Math.max(-1, entering);
    /** @type {Pose[]} */
    const poses = discs.map((player, row) => ({ player, column, row: row ? row + offset : entering }));
    if (!ejected) return poses;

    const flown = time - PUSH * RELEASE;
    if (flown <= 0) return [...poses, { player: ejected, column, row: discs.length + offset }];
    const side = column < this.layout.cols / 2 ? 1 : -1;
    const start = discs.length + this.#entering(PUSH * RELEASE);
    const row = start + LAUNCH_SPEED * flown - (FLIGHT_GRAVITY * flown ** 2) / 2;
    const opacity = unit((FLIGHT - flown) / 0.3);
    const inFront = flown > LAUNCH_SPEED / FLIGHT_GRAVITY;
    return [
      ...poses,
      { player: ejected, row, column: column + side * 2.6 * flown, spin: side * 8 * flown, opacity, inFront },
    ];
  }

  /** @param {number} time */
  #dropped(time) {
    const { discs, column, row: target } = this.effect;
    const bounce = unit((time - this.fall) / SETTLE);
    const height =
      (this.layout.slotRow - target) * (1 - unit(time / this.fall) ** 2) + 0.8 * bounce * (1 - bounce);
    return discs.map((player, row) => ({ player, column, row: row === target ? row + height : row }));
  }
}
