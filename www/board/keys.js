/** @import { ColumnButtons } from "./columns.js" */
/** @import { BoardView } from "./view.js" */
import { create } from "../dom.js";
import { say } from "../text/say.js";

/** On a wider board, a column's number is typed and then entered. */
const MOST_DIGIT_COLUMNS = 9;
/** @type {Record<string, number>} */
const CLIMBS = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };

/** @param {KeyboardEvent} event Some layouts have other signs on the digits' keys, as French does. */
const digitOf = ({ key, code, shiftKey }) =>
  key.match(/^\d$/)?.[0] ?? (shiftKey ? undefined : code.match(/^Digit(\d)$/)?.[1]);

/**
 * @param {EventTarget} source
 * @param {BoardView} view
 * @param {ColumnButtons} columns
 * @param {() => boolean} lendsArrows Whether Left, Right, Home and End are another part's, unless a cell is being read.
 * @param {AbortSignal} signal
 */
export function listenToKeys(source, view, columns, lendsArrows, signal) {
  const display = view.root.appendChild(create("p", { className: "typed", "aria-live": "polite" }));
  let typed = "";
  const exists = () => Number(typed) >= 1 && Number(typed) <= columns.count;

  /** @param {string} digits */
  function setTyped(digits) {
    typed = digits;
    display.textContent =
      typed && say(exists() ? "board.typed" : "board.typed-wrong", { typed, cols: columns.count });
    display.classList.toggle("wrong", !exists());
    if (exists()) columns.focus(Number(typed) - 1);
    else if (typed) view.overlay({ preview: null });
  }

  /** @param {string} digit */
  function type(digit) {
    if (columns.count > MOST_DIGIT_COLUMNS) return setTyped((typed + digit).slice(0, 6));
    setTyped("");
    if (Number(digit) >= 1 && Number(digit) <= columns.count) columns.play(Number(digit) - 1);
  }

  function enter() {
    const column = Number(typed) - 1;
    // A refusal stays to be read, but the next digit starts afresh.
    if (!exists()) typed = "";
    else {
      setTyped("");
      columns.play(column);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  function actionFor(event) {
    const [{ key, target }, digit] = [event, digitOf(event)];
    if (
      target instanceof Element &&
      target.matches("textarea, select, input:not([type=range]), [data-keys] *") &&
      !(digit && target.matches("button"))
    )
      return undefined;
    if (digit) return () => event.repeat || type(digit);
    if (typed && (key === "Enter" || key === " ")) return enter;
    if (typed && (key === "Backspace" || key === "Escape"))
      return () => setTyped(key === "Escape" ? "" : typed.slice(0, -1));
    if (key === "Enter" && display.textContent) return () => {};
    if (key !== "Shift") setTyped("");
    if (key in ZOOMS && view.canZoom) return () => view.zoom(ZOOMS[key]);
    if (target instanceof HTMLInputElement) return undefined;
    if (key === "Enter" && target === document.body) return () => columns.play(columns.selected);
    if (key in CLIMBS) return () => columns.climb(CLIMBS[key]);
    if (lendsArrows() && !columns.isReading && !columns.picksCells) return undefined;
    return key in STEPS ? () => columns.focus(columns.selected + STEPS[key]) : undefined;
  }

  /** @param {Event} event */
  function onKey(event) {
    if (!(event instanceof KeyboardEvent) || event.altKey || event.ctrlKey || event.metaKey) return;
    // A board that hears only its own keys may be in a dialog itself.
    const isCovered = source === window && document.querySelector("dialog[open]");
    const action = isCovered ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  source.addEventListener("keydown", onKey, { signal, capture: true });
  source.addEventListener("pointerdown", () => setTyped(""), { signal });
}
