/** @import { Session } from "../session.js" */
/** @import { BoardView } from "./view.js" */
import { byId, create } from "../dom.js";
import { look } from "../players.js";
import { counted } from "../words.js";

/** The buttons that lie over the columns. One of them is selected, and is the board's tab stop. */
export class ColumnButtons {
  #group = byId("columns", HTMLElement);
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #selected = 0;
  /** The row being read cell by cell, or -1. */
  #row = -1;
  #session;
  #view;

  /**
   * @param {Session} session
   * @param {BoardView} view
   */
  constructor(session, view) {
    this.#session = session;
    this.#view = view;
    this.#group.addEventListener("pointerleave", () => view.preview(null));
    session.listen(() => this.#update());
  }

  get selected() {
    return this.#selected;
  }

  /** @param {number} column Focuses this column, or the nearest. */
  focus(column) {
    const nearest = Math.min(this.#buttons.length - 1, Math.max(0, column));
    const button = this.#buttons[nearest];
    button.focus({ preventScroll: true });
    this.#view.reveal({ column: nearest });
    this.#aim(nearest);
    this.#readCell();
  }

  /** @param {number} rows Reads the cell this far up the selected column. Below the board, reading ends. */
  climb(rows) {
    this.#row = Math.min(this.#session.state.settings.rows - 1, Math.max(-1, this.#row + rows));
    this.focus(this.#selected);
  }

  #readCell() {
    const [row, column] = [this.#row, this.#selected];
    if (row < 0) return;
    const player = this.#session.cells[row * this.#buttons.length + column];
    byId("reader", HTMLElement).textContent =
      `${player ? look(player).name : "Empty"}, row ${row + 1}, column ${column + 1}`;
    this.#view.reveal({ row, column });
  }

  /** @param {number} column */
  #select(column) {
    this.#buttons[this.#selected]?.setAttribute("tabindex", "-1");
    this.#buttons[column].tabIndex = 0;
    this.#selected = column;
  }

  /** @param {number} column */
  #aim(column) {
    this.#select(column);
    this.#view.preview(this.#session.preview(column));
  }

  /** @param {number} column */
  #button(column) {
    const button = create("button", { type: "button", tabIndex: -1 });
    button.setAttribute("aria-describedby", `hint-${column}`);
    button.addEventListener("click", () => this.#session.play(column));
    button.addEventListener("pointermove", ({ pointerType }) => {
      if (pointerType !== "touch") this.#view.preview(this.#session.preview(column));
    });
    button.addEventListener("focus", () =>
      button.matches(":focus-visible") ? this.#aim(column) : this.#select(column),
    );
    button.addEventListener("blur", () => this.#view.preview(null));
    return button;
  }

  #update() {
    this.#row = -1;
    const { heights, settings } = this.#session.state;
    if (this.#buttons.length !== settings.cols) {
      this.#buttons = heights.map((_, column) => this.#button(column));
      this.#group.replaceChildren(...this.#buttons);
      this.#select(settings.cols >> 1);
    }
    for (const [column, height] of heights.entries()) {
      const label = `Column ${column + 1}, ${height === settings.rows ? "full" : counted(height, "disc")}`;
      if (this.#buttons[column].ariaLabel !== label) this.#buttons[column].ariaLabel = label;
    }
  }
}
