/** @import { Effect, State } from "../../upfour_page.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Motion, Pose } from "./motion.js" */
/** @import { Context, Theme } from "./paint.js" */
import { discPicture } from "./disc.js";
import { holePictures, paintBack, paintPlate } from "./frame.js";
import { markLastMove, markLines, markPreview } from "./marks.js";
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
 * @property {Motion | null} motion
 * @property {number} elapsed Seconds since the motion began.
 */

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
  draw(context, { state, cells, preview, motion, elapsed }) {
    const { layout, view } = this;
    const moving = motion && !motion.isOver(elapsed) ? motion : null;
    const sinceLanding = motion && !motion.backwards ? elapsed - motion.landing : Infinity;
    const lighting = state.lines.length ? unit(sinceLanding / LIGHTING) : 0;

    const poses = moving ? moving.poses(elapsed) : [];
    const shownPreview = moving ? null : preview;
    if (shownPreview)
      poses.push({ player: shownPreview.player, row: layout.slotRow, column: shownPreview.column });

    context.setTransform(1, 0, 0, 1, -view.x, -view.y);
    context.clearRect(view.x, view.y, view.width, view.height);
    context.drawImage(this.back, view.x, view.y);
    // The discs that are in no line fade as the lines light up.
    const brightness = 1 - 0.45 * lighting;
    context.globalAlpha = brightness;
    context.drawImage(this.#restingDiscs(cells, moving?.effect.column), view.x, view.y);
    for (const pose of poses) if (!pose.inFront) this.#drawDisc(context, pose, brightness);
    for (const { player, cells: lit } of lighting ? state.lines : []) {
      for (const cell of lit) this.#drawDisc(context, { player, ...cell }, 1);
    }
    context.globalAlpha = 1;
    context.drawImage(this.plate, view.x, view.y);
    if (lighting) markLines(context, layout, state.lines, lighting);
    else if (state.lastMove && sinceLanding >= 0 && !moving?.backwards)
      markLastMove(context, layout, state.lastMove);
    if (shownPreview) markPreview(context, layout, shownPreview, this.#disc);
    for (const pose of poses) if (pose.inFront) this.#drawDisc(context, pose, 1);

    return Boolean(moving) || (state.lines.length > 0 && lighting < 1);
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
        if (player) this.#drawDisc(context, { player, row: rows[index], column }, 1);
      }
    }
    this.#painted = { cells, movingColumn };
    return this.resting;
  }

  /**
   * @param {Context} context
   * @param {Pose} pose
   * @param {number} brightness
   */
  #drawDisc(context, { player, row, column, spin = 0, opacity = 1 }, brightness) {
    const { layout } = this;
    const half = layout.cell / 2;
    context.globalAlpha = opacity * brightness;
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
