/** @import { ColumnButtons } from "./board/columns.js" */
/** @import { Session } from "./session.js" */

/** Digits typed within this many milliseconds make one number. */
const TYPING_PAUSE = 900;

/**
 * @param {Session} session
 * @param {ColumnButtons} columns
 */
export function listenToKeys(session, columns) {
  let typed = { number: 0, time: 0 };

  /** @param {number} digit Plays it, or on a wide board selects the number so far for Enter. */
  function type(digit) {
    const { cols } = session.state.settings;
    if (cols <= 9) {
      if (digit >= 1 && digit <= cols) session.play(digit - 1);
      return;
    }
    const longer = typed.number * 10 + digit;
    const continues = performance.now() - typed.time < TYPING_PAUSE && longer <= cols;
    typed = { number: continues ? longer : digit, time: performance.now() };
    columns.focus(typed.number - 1);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  function actionFor({ key, ctrlKey, metaKey, shiftKey, target }) {
    if (ctrlKey || metaKey) {
      if (key.toLowerCase() === "z") return shiftKey ? () => session.step(1) : () => session.step(-1);
      return key.toLowerCase() === "y" ? () => session.step(1) : undefined;
    }
    if (/^\d$/.test(key)) return () => type(Number(key));
    typed.number = 0;
    if (target instanceof HTMLInputElement) return undefined;
    if (key === "Enter" && target === document.body) return () => session.play(columns.selected);
    const rows = new Map([
      ["ArrowUp", 1],
      ["ArrowDown", -1],
      ["PageUp", 10],
      ["PageDown", -10],
    ]).get(key);
    if (rows) return () => columns.climb(rows);
    const column = new Map([
      ["ArrowLeft", columns.selected - 1],
      ["ArrowRight", columns.selected + 1],
      ["Home", 0],
      ["End", Infinity],
    ]).get(key);
    return column === undefined ? undefined : () => columns.focus(column);
  }

  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
