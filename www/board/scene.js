/** @import { Effect, State } from "../../upfour_page.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Sign } from "./marks.js" */
/** @import { Motion, Pose } from "./motion.js" */
/** @import { Context, Theme } from "./paint.js" */
import { CELEBRATION, throwConfetti } from "./confetti.js";
import { discPicture } from "./disc.js";
import { holePictures, paintBack, paintPlate } from "./frame.js";
import { markCursor, markLastMove, markLines, markPreview, markSign, numberRows } from "./marks.js";
import { unit } from "./motion.js";
import { contextOf } from "./paint.js";

/** The seconds that lighting the lines takes. */
const LIGHTING = 0.45;

/**
 * All that a frame shows.
 * @typedef {object} Sight
 * @property {State} state
 * @property {Uint8Array} cells
 * @property {Effect | null} preview
 * @property {number | null} waiting The column at which the mover's disc waits.
 * @property {{ row: number, column: number } | null} cursor
 * @property {Sign[]} signs
 * @property {boolean} numbersRows
 * @property {Motion | null} motion
 * @property {number} elapsed Seconds since the motion began.
 */

/**
 * A column as a move would leave it, with the disc that it would eject on its way out.
 * @param {Effect} effect
 * @returns {Pose[]}
 */
function previewPoses({ discs, column, ejected }) {
  const poses = discs.map((player, row) => ({ player, row, column }));
  return ejected
    ? [...poses, { player: ejected, row: discs.length, column, spin: 0.3, inFront: true }]
    : poses;
}

/** Draws frames of one layout, from pictures that it paints once for each part that is looked at. */
export class Scene {
  /** @type {HTMLCanvasElement[]} */
  #discs = [];
  /** @type {{ cells?: Uint8Array, movingColumn?: number }} */
  #painted = {};
  /** @type {string[]} */
  #paintedColumns = [];
  #holes;
  #theme;
  view = new DOMRect();

  /**
   * @param {Layout} layout
   * @param {Theme} theme
   * @param {HTMLCanvasElement[]} layers Three canvases of the window's size, which outlive the scene.
   */
  constructor(layout, theme, [back, resting, plate]) {
    this.layout = layout;
    this.#theme = theme;
    this.#holes = holePictures(layout.cell);
    this.back = back;
    this.resting = resting;
    this.plate = plate;
  }

  /** @param {DOMRect} view The part of the world to draw from now on. */
  lookAt(view) {
    if (view.x === this.view.x && view.y === this.view.y && view.width === this.view.width) return;
    [this.view, this.#painted, this.#paintedColumns] = [view, {}, []];
    /** @type {(layer: HTMLCanvasElement, paint: (context: Context) => void) => void} */
    const repaint = (layer, paint) => {
      const context = contextOf(layer);
      context.setTransform(1, 0, 0, 1, -view.x, -view.y);
      context.clearRect(view.x, view.y, view.width, view.height);
      context.save();
      paint(context);
      context.restore();
    };
    repaint(this.back, (context) => paintBack(context, this.layout, view, this.#theme));
    repaint(this.resting, () => {});
    repaint(this.plate, (context) => paintPlate(context, this.layout, view, this.#holes));
  }

  /** @param {number} player */
  #disc = (player) => {
    this.#discs[player] ??= discPicture(player, this.layout.cell);
    return this.#discs[player];
  };

  /**
   * @param {Context} context
   * @param {Sight} sight
   * @returns {boolean} Whether the next frame would differ.
   */
  draw(context, { state, cells, preview, waiting, cursor, signs, numbersRows, motion, elapsed }) {
    const { layout, view } = this;
    const moving = motion && !motion.isOver(elapsed) ? motion : null;
    const sinceLanding = motion && !motion.backwards ? elapsed - motion.landing : Infinity;
    const lighting = state.lines.length ? unit(sinceLanding / LIGHTING) : 0;

    const cheered = state.lines.find(
      ({ player }) => player === state.winner && state.seats[player - 1] === "human",
    );
    const isCheering = cheered && sinceLanding >= 0 && sinceLanding < CELEBRATION;

    // A preview never waits for the last move's animation.
    const poses = preview ? previewPoses(preview) : (moving?.poses(elapsed) ?? []);
    if (!preview && sinceLanding >= 0 && !moving?.backwards && waiting !== null)
      poses.push({ player: state.turn, row: layout.slotRow, column: waiting });

    context.setTransform(1, 0, 0, 1, -view.x, -view.y);
    context.clearRect(view.x, view.y, view.width, view.height);
    context.drawImage(this.back, view.x, view.y);
    context.drawImage(this.#restingDiscs(cells, (preview ?? moving?.effect)?.column), view.x, view.y);
    for (const pose of poses) if (!pose.inFront) this.#drawDisc(context, pose);
    context.drawImage(this.plate, view.x, view.y);
    if (lighting) markLines(context, layout, state, lighting);
    else if (
      state.lastMove &&
      sinceLanding >= 0 &&
      !moving?.backwards &&
      preview?.column !== state.lastMove.column
    )
      markLastMove(context, layout, state.lastMove);
    if (numbersRows) numberRows(context, layout, layout.rowsIn(view));
    // Nothing moves in a classic column but the new disc.
    const shifted = layout.pushes ? (preview ?? moving?.effect)?.column : undefined;
    for (const sign of signs) if (sign.column !== shifted) markSign(context, layout, sign, signs);
    if (preview) markPreview(context, layout, preview);
    if (cursor) markCursor(context, layout, cursor);
    for (const pose of poses) if (pose.inFront) this.#drawDisc(context, pose);
    if (isCheering) throwConfetti(context, layout, cheered, sinceLanding);

    return Boolean(moving || isCheering) || (state.lines.length > 0 && lighting < 1);
  }

  /**
   * The picture of the discs in view that are not moving. Only columns that changed are painted again.
   * @param {Uint8Array} cells
   * @param {number | undefined} movingColumn
   */
  #restingDiscs(cells, movingColumn) {
    const { layout, view } = this;
    if (this.#painted.cells === cells && this.#painted.movingColumn === movingColumn) return this.resting;
    const [context, rows] = [contextOf(this.resting), layout.rowsIn(view)];
    for (const column of layout.columnsIn(view)) {
      const players = rows.map((row) => (column === movingColumn ? 0 : cells[row * layout.cols + column]));
      if (this.#paintedColumns[column] === players.join("")) continue;
      this.#paintedColumns[column] = players.join("");
      context.clearRect(layout.x(column) - layout.cell / 2, view.y, layout.cell, view.height);
      for (const [index, player] of players.entries()) {
        if (player) this.#drawDisc(context, { player, row: rows[index], column });
      }
    }
    this.#painted = { cells, movingColumn };
    return this.resting;
  }

  /**
   * @param {Context} context
   * @param {Pose} pose
   */
  #drawDisc(context, { player, row, column, spin = 0, opacity = 1 }) {
    const { layout } = this;
    const half = layout.cell / 2;
    context.globalAlpha = opacity;
    if (spin) {
      context.save();
      context.translate(layout.x(column), layout.y(row));
      context.rotate(spin);
      // It tumbles about a second axis too, like a tossed coin.
      context.scale(1, 0.65 + 0.35 * Math.cos(1.3 * spin));
      context.drawImage(this.#disc(player), -half, -half);
      context.restore();
    } else {
      context.drawImage(this.#disc(player), layout.x(column) - half, layout.y(row) - half);
    }
    context.globalAlpha = 1;
  }
}
