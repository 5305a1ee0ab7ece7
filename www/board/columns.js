/** @import { Effect } from "../../upfour_page.js" */
/** @import { Position } from "./board.js" */
/** @import { BoardView } from "./view.js" */
import { create, setAria } from "../dom.js";
import { playerName, say } from "../text/say.js";
import { listenToFingers } from "./touch.js";

/**
 * @typedef {object} Handlers
 * @property {(column: number) => Effect | null} preview
 * @property {(column: number) => void} play
 * @property {(column: number, row: number) => void} pick
 * @property {(column: number) => string} describer The id of the element that describes a column.
 */

/** The buttons that lie over the columns. One of them is selected, and is the board's tab stop. */
export class ColumnButtons {
  #group = create("fieldset", { className: "columns", "aria-label": say("board.label"), "data-repeats": "" });
  #reader = create("p", { className: "reader unseen", "aria-live": "polite" });
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #selected = 0;
  /** The row being read cell by cell, or -1. */
  #row = -1;
  /** @type {Uint8Array} */
  #cells = new Uint8Array();
  /** @type {number | null} The column under a finger. */
  #pressed = null;
  /** @type {number | undefined} The column just played, which the mouse resting on it does not preview. */
  #played;
  /** @type {number | undefined} The row under the pointer. */
  #pressedRow;
  /** @type {number[]} */
  #heights = [];
  #view;
  #handlers;
  /** Whether a press picks a cell, and plays nothing. */
  picksCells = false;

  /**
   * @param {BoardView} view
   * @param {Handlers} handlers
   */
  constructor(view, handlers) {
    this.#view = view;
    this.#handlers = handlers;
    this.#group.addEventListener("pointerleave", () => this.#aim(null));
    const press = (/** @type {number | null} */ column) => {
      this.#pressed = column;
      this.#aim(column);
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"]))
      this.#group.addEventListener(type, ({ clientY }) => {
        this.#pressedRow = view.rowAt(clientY);
      });
    listenToFingers(this.#group, press, (column) => this.#press(column, this.#pressedRow));
    view.world.prepend(this.#group, this.#reader);
  }

  get selected() {
    return this.#selected;
  }

  get count() {
    return this.#buttons.length;
  }

  get isReading() {
    return this.#row >= 0;
  }

  /** @param {number} column */
  play(column) {
    this.#press(column);
  }

  /** @type {(column: number, row?: number) => void} By keyboard, the row is the one being read, or else the next free. */
  #press(column, row) {
    const free = Math.min(this.#heights[column], this.#cells.length / this.count - 1);
    if (this.picksCells) this.#handlers.pick(column, row ?? (this.isReading ? this.#row : free));
    else this.#handlers.play(column);
    if (this.picksCells && row === undefined) this.#readCell();
  }

  /** @param {number} column Focuses this column, or the nearest. */
  focus(column) {
    const nearest = Math.min(this.count - 1, Math.max(0, column));
    this.#buttons[nearest].focus({ preventScroll: true });
    this.#view.reveal({ column: nearest });
    this.#aim(nearest);
    this.#readCell();
  }

  /** @param {number} rows Reads the cell this far up the selected column. Below the board, reading ends. */
  climb(rows) {
    this.#row = Math.min(this.#cells.length / this.count - 1, Math.max(-1, this.#row + rows));
    this.focus(this.#selected);
  }

  #readCell() {
    const [row, column] = [this.#row, this.#selected];
    this.#view.overlay(row < 0 ? { cursor: null } : { cursor: { row, column }, preview: null });
    if (row < 0) return;
    const [player, place] = [this.#cells[row * this.count + column], { row: row + 1, column: column + 1 }];
    const contents = player
      ? say("board.cell", { ...place, player: playerName(player) })
      : say("board.empty-cell", place);
    const signs = this.#view.signs.filter((sign) => sign.row === row && sign.column === column);
    const names = signs.map(({ kind, number }) =>
      say(`sign.${kind}`, /-(threat|push)$/.test(kind) ? { player: playerName(number) } : { number }),
    );
    this.#reader.textContent = [contents, ...names].join(", ");
    this.#view.reveal({ row, column });
  }

  /** @param {number} column */
  #select(column) {
    this.#buttons[this.#selected]?.setAttribute("tabindex", "-1");
    this.#buttons[column].tabIndex = 0;
    this.#selected = column;
    this.#view.overlay({ selected: column });
  }

  /** @param {number | null} column */
  #aim(column) {
    this.#played = undefined;
    if (column !== null) this.#select(column);
    this.#view.overlay({
      preview: column === null || this.picksCells ? null : this.#handlers.preview(column),
    });
  }

  /** @param {number} column */
  #button(column) {
    const { describer } = this.#handlers;
    const button = create("button", { type: "button", tabIndex: -1, "aria-describedby": describer(column) });
    button.addEventListener("click", ({ detail }) =>
      this.#press(column, detail ? this.#pressedRow : undefined),
    );
    button.addEventListener("pointermove", ({ pointerType }) => {
      if (pointerType !== "touch" && column !== this.#played) this.#aim(column);
    });
    button.addEventListener("focus", () =>
      button.matches(":focus-visible") ? this.#aim(column) : this.#select(column),
    );
    button.addEventListener("blur", () => this.#view.overlay({ preview: null, cursor: null }));
    return button;
  }

  /**
   * @param {Position} position
   * @param {number} [played]
   */
  show({ state: { heights, settings }, cells }, played) {
    [this.#row, this.#cells, this.#heights] = [this.picksCells ? this.#row : -1, cells, heights];
    if (this.#pressed !== null && this.count === settings.cols) this.#aim(this.#pressed);
    this.#played = played;
    if (this.count !== settings.cols) {
      this.#buttons = heights.map((_, column) => this.#button(column));
      this.#group.replaceChildren(...this.#buttons);
      this.#select(settings.cols >> 1);
    }
    for (const [column, count] of heights.entries()) {
      const label = say(count === settings.rows ? "board.full-column" : "board.column", {
        column: column + 1,
        count,
      });
      setAria(this.#buttons[column], "label", label);
    }
  }
}
