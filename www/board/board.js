/** @import { Effect, Hint, State } from "../../upfour_page.js" */
/** @import { Sign } from "./marks.js" */
import { create } from "../dom.js";
import { ColumnButtons } from "./columns.js";
import { listenToKeys } from "./keys.js";
import { Ruler } from "./ruler.js";
import { BoardView } from "./view.js";

/**
 * What a board shows.
 * @typedef {object} Position
 * @property {State} state
 * @property {Uint8Array} cells
 */

/**
 * @typedef {object} Config
 * @property {(column: number) => Effect | null} preview What playing a column would do, if it can be played.
 * @property {boolean} [showsAll] Whether a large board shrinks to fit, and never scrolls.
 * @property {EventTarget} [keys] Where it hears the keyboard. By default, only while it has the focus.
 */

/**
 * @typedef {object} Change
 * @property {boolean} [isNewGame] Otherwise the board keeps its zoom.
 * @property {{ effect: Effect, backwards: boolean }} [move] The move to animate.
 * @property {(Hint | null)[]} [hints] A verdict for each column, or none.
 * @property {Sign[]} [signs]
 * @property {boolean} [numbersRows]
 * @property {boolean} [picksCells] Whether a press reports a cell, and not a column.
 * @property {boolean} [lendsArrows] Whether it leaves Left, Right, Home and End to others.
 * @property {boolean} [isWaiting] Whether the mover's disc waits at the board for a player to pick a column.
 */

/** A board that builds its own DOM in an element. It knows no rules: it reports a column, and is `set`. */
export class Board {
  #ending = new AbortController();
  #events = new EventTarget();
  #root;
  #view;
  #columns;
  #ruler;
  #position;
  #landing = 0;
  #lendsArrows = false;

  /**
   * @param {HTMLElement} element It needs a size, which the board fills.
   * @param {Position & Config} config
   */
  constructor(element, { state, cells, preview, keys, showsAll = false }) {
    const { signal } = this.#ending;
    this.#position = { state, cells };
    this.#root = element.appendChild(create("div", { className: "board" }));
    this.#view = new BoardView(this.#root, this.#position, signal, showsAll);
    this.#ruler = new Ruler(this.#view.world);
    this.#ruler.show(state, []);
    /** @type {(type: string) => (...detail: number[]) => void} */
    const report =
      (type) =>
      (...detail) =>
        this.#events.dispatchEvent(new CustomEvent(type, { detail }));
    const handlers = { preview, play: report("column"), pick: report("cell"), describer: this.#ruler.idOf };
    this.#columns = new ColumnButtons(this.#view, handlers);
    this.#columns.show(this.#position);
    listenToKeys(keys ?? this.#root, this.#view, this.#columns, () => this.#lendsArrows, signal);
  }

  /** @param {Partial<Position> & Change} change What is left out stays as it is. */
  set({ state, cells, isNewGame, move, hints, isWaiting, signs, numbersRows, picksCells, lendsArrows }) {
    const width = this.#position.state.settings.cols;
    if (isWaiting !== undefined) this.#view.overlay({ isWaiting });
    if (numbersRows !== undefined) this.#view.overlay({ numbersRows });
    if (signs && JSON.stringify(signs) !== JSON.stringify(this.#view.signs)) this.#view.overlay({ signs });
    this.#columns.picksCells = picksCells ?? this.#columns.picksCells;
    this.#lendsArrows = lendsArrows ?? this.#lendsArrows;
    if (state || cells) {
      this.#position = { state: state ?? this.#position.state, cells: cells ?? this.#position.cells };
      const seconds = this.#view.show(this.#position, { isNewGame, move });
      this.#columns.show(this.#position, move?.effect.column);
      clearTimeout(this.#landing);
      this.#landing = seconds && setTimeout(() => this.#land(), 1000 * seconds);
    }
    if (hints || width !== this.#position.state.settings.cols)
      this.#ruler.show(this.#position.state, hints ?? []);
  }

  /** Whether the last move's disc is still on its way. */
  get isLanding() {
    return this.#landing !== 0;
  }

  #land() {
    this.#landing = 0;
    this.#events.dispatchEvent(new Event("landed"));
  }

  /**
   * @param {"column" | "cell" | "landed"} type A player has picked a column or a cell, or a move's disc has come to rest.
   * @param {(column: number, row: number) => void} listener
   */
  on(type, listener) {
    const { signal } = this.#ending;
    const hear = (/** @type {Event} */ event) => {
      const [column, row] = /** @type {CustomEvent} */ (event).detail ?? [];
      listener(column, row);
    };
    this.#events.addEventListener(type, hear, { signal });
  }

  /** Removes its DOM and every listener. */
  destroy() {
    this.#ending.abort();
    clearTimeout(this.#landing);
    this.#root.remove();
  }
}
