/** @import { Settings } from "../../upfour_page.js" */

/** A board with more rows or columns than this may scroll and zoom. */
const SMALL_BOARD = 9;
/** The cell of such a board, in CSS pixels, unless the whole board fits with larger ones. */
export const CELL = { least: 8, usual: 26, most: 120 };
/** The frame around the cells. This and the following are in cells. */
export const RIM = 0.2;
/** From the nearest row to a disc that waits to enter. */
export const SLOT = 1.3;
const SIDE_ROOM = 0.32;
/** The height of the columns' numbers and hints, in CSS pixels. */
const RULER = { least: 44, most: 60 };

/** Where the board lies in its scrolling world, in whole device pixels, so that it is sharp. */
export class Layout {
  /**
   * @param {Settings} settings
   * @param {number} viewWidth
   * @param {number} viewHeight
   * @param {number} ratio Device pixels in a CSS pixel.
   * @param {number} zoomedCell The least cell of a board that can zoom.
   * @param {number} smallCell That of one that cannot, in device pixels.
   */
  constructor({ rules, rows, cols }, viewWidth, viewHeight, ratio, zoomedCell = CELL.usual, smallCell = 4) {
    this.rows = rows;
    this.cols = cols;
    this.ratio = ratio;
    this.pushes = rules === "push-up";
    const [above, below] = this.pushes ? [0.95, SLOT] : [SLOT + 0.05, RIM + 0.05];
    this.ruler = Math.round(Math.min(RULER.most * ratio, Math.max(RULER.least * ratio, 0.065 * viewHeight)));
    const [across, down] = [cols + 2 * SIDE_ROOM, rows + above + below];
    this.canZoom = Math.max(rows, cols) > SMALL_BOARD;
    const least = this.canZoom ? zoomedCell * ratio : smallCell;
    this.cell = Math.floor(Math.max(least, Math.min(viewWidth / across, (viewHeight - this.ruler) / down)));
    this.width = Math.max(viewWidth, Math.floor(across * this.cell));
    this.height = Math.max(viewHeight, Math.floor(down * this.cell) + this.ruler);
    this.left = Math.round((this.width - cols * this.cell) / 2);
    this.top = Math.round((this.height - this.ruler - down * this.cell) / 2 + above * this.cell);
    this.right = this.left + cols * this.cell;
    this.bottom = this.top + rows * this.cell;
    this.rulerTop = this.bottom + Math.floor(below * this.cell) - 1;
    /** The row in which a disc waits to enter. */
    this.slotRow = this.pushes ? -SLOT : rows - 1 + SLOT;
  }

  /** @param {number} column The centre of this column. */
  x(column) {
    return this.left + (column + 0.5) * this.cell;
  }

  /** @param {number} row The centre of this row. */
  y(row) {
    return this.bottom - (row + 0.5) * this.cell;
  }

  /**
   * The columns that show in a part of the world.
   * @param {DOMRect} view
   */
  columnsIn(view) {
    return span((view.left - this.left) / this.cell, (view.right - this.left) / this.cell, this.cols);
  }

  /** @param {DOMRect} view */
  rowsIn(view) {
    return span((this.bottom - view.bottom) / this.cell, (this.bottom - view.top) / this.cell, this.rows);
  }
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} count
 */
function span(from, to, count) {
  const first = Math.max(0, Math.floor(from));
  return Array.from({ length: Math.min(count, Math.ceil(to)) - first }, (_, index) => first + index);
}
