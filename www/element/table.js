/** @import { Game, Refusal } from "../../upfour.js" */
/** @import { Change } from "../board/board.js" */
/** @import { Failure } from "../computer/client.js" */
/** @import { Mode } from "./modes.js" */
import { Board } from "../board/board.js";
import { button, create, setAria, setText } from "../dom.js";
import { detail, explain, headline } from "../text/phrases.js";
import { say } from "../text/say.js";
import { Search } from "./search.js";

/** @typedef {{ moveCount: number, turn: number }} Start The position that the host gave. */

/** One game on one board, with its words and buttons. Its mode says what may happen. */
export class Table {
  search = new Search();
  #status = create("p", { role: "status" });
  #note = create("p", { className: "note", "aria-live": "polite" });
  #retry = button("retry", () => this.#update({}));
  /** Ends the work on the position shown. */
  #work = new AbortController();
  #board;
  #buttons;
  #mode;
  #tell;

  /**
   * @param {HTMLElement} parent
   * @param {Game} game The table frees it.
   * @param {Mode} mode
   * @param {Start | undefined} start By default, the game's position.
   * @param {(type: string, detail?: object) => void} tell Fires an event, whose listener may destroy the table.
   */
  constructor(parent, game, mode, start, tell) {
    if (!mode.keepsSeats) game.setSeats([]);
    this.game = game;
    this.state = game.state();
    this.start = start ?? { moveCount: this.state.moveCount, turn: this.state.turn };
    this.#mode = mode;
    this.#tell = tell;
    this.#buttons = mode.actions.map(({ name, goal }) => button(name, () => this.goTo(goal(this))));
    this.stage = create("div", { className: "stage" });
    const actions = create("div", { className: "actions" }, ...this.#buttons, this.#retry);
    const root = create("div", { className: "table" }, this.#status, this.#note, this.stage, actions);
    root.addEventListener("keydown", (event) => this.#onKey(event));
    parent.replaceChildren(root);
    const position = { state: this.state, cells: game.cells() };
    this.#board = new Board(this.stage, {
      ...position,
      keys: root,
      showsAll: mode.showsAll,
      preview: (column) =>
        mode.takesMoves(this) && this.state.playable[column] ? game.preview(column) : null,
    });
    this.#board.on("column", (column) => mode.takesMoves(this) && this.play(column));
    this.#update({ ...position, lendsArrows: mode.actions.some(({ key }) => key) });
  }

  get isOver() {
    return Boolean(this.state.winner || this.state.drawReason);
  }

  /** @param {string} text */
  remark(text) {
    setText(this.#note, text);
  }

  /** @param {number} column */
  play(column) {
    let effect;
    try {
      effect = this.game.drop(this.state.turn, column);
    } catch (error) {
      const { problem } = /** @type {Refusal} */ (error);
      if (!problem) throw error;
      return this.remark(say("detail.refused", { problem: explain(problem) }));
    }
    this.#changed({ effect, backwards: false });
  }

  /**
   * @param {number} goal The number of moves to show. Beyond the history, nothing happens.
   * @param {string} [remark] In place of what the mode says of that position.
   */
  goTo(goal, remark) {
    if (!this.#reaches(goal)) return;
    const steps = goal - this.state.moveCount;
    const step = () => (steps < 0 ? this.game.undo() : this.game.redo());
    for (let left = Math.abs(steps); left > 1; left--) step();
    this.#changed({ effect: step(), backwards: steps < 0 }, remark);
  }

  /** @param {number} goal */
  #reaches(goal) {
    const { moveCount, redoCount } = this.state;
    return goal !== moveCount && goal >= 0 && goal <= moveCount + redoCount;
  }

  /** @type {(move: NonNullable<Change["move"]>, remark?: string) => void} */
  #changed(move, remark) {
    this.state = this.game.state();
    this.#update({ state: this.state, cells: this.game.cells(), move }, remark);
    const isSolved = this.#mode.isSolved?.(this);
    if (!move.backwards) this.#tell("move", move.effect);
    this.#tell("change");
    if (isSolved) this.#tell("solved");
  }

  /** @type {(change: Parameters<Board["set"]>[0], remark?: string) => void} */
  #update(change, remark) {
    const mode = this.#mode;
    this.#work.abort();
    this.#work = new AbortController();
    this.#board.set({ ...change, isWaiting: mode.takesMoves(this) });
    setText(this.#status, headline(this.state));
    this.remark(remark ?? mode.remark?.(this) ?? detail(this.state));
    for (const [index, { goal }] of mode.actions.entries())
      setAria(this.#buttons[index], "disabled", !this.#reaches(goal(this)));
    this.#retry.hidden = true;
    mode.respond?.(this, this.#work.signal)?.catch((/** @type {Failure | Error} */ failure) => {
      if (typeof failure !== "string") throw failure;
      this.remark(say("computer.stopped-aside", { cause: say(`computer.${failure}`) }));
      this.#retry.hidden = false;
    });
  }

  /** @param {KeyboardEvent} event The board has had it first. */
  #onKey(event) {
    const isFree = !(event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey);
    const action = isFree && this.#mode.actions.find(({ key }) => key === event.key);
    if (action) {
      event.preventDefault();
      this.goTo(action.goal(this));
    }
    // A slide show around the board must not turn its page too.
    if (event.defaultPrevented) event.stopPropagation();
  }

  destroy() {
    this.#work.abort();
    this.search.release();
    this.#board.destroy();
    this.game.free();
  }
}
