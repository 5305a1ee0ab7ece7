/** @import { Session } from "../session.js" */
/** @import { BoardView } from "./view.js" */
import { byId, create } from "../dom.js";
import { counted } from "../words.js";

/** The buttons that lie over the columns. One of them is selected, and is the board's tab stop. */
export class ColumnButtons {
  #group = byId("columns", HTMLElement);
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #selected = 0;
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
    button.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#aim(nearest);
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
