// One gesture does one thing. The second half of a double click, a double tap or a double Enter
// would hit whatever the first half brought under it.

/** The milliseconds and the CSS pixels within which a second press is the same gesture. */
const SOON = 500;
const NEAR = { mouse: 4, finger: 24 };

/** @param {Event} event */
const pressed = ({ target }) => (target instanceof Element ? target.closest("button, summary") : null);

/** @param {Element | null} element Columns, Undo and the like are meant to be pressed in quick succession. */
const actsOnce = (element) => element && !element.closest("[data-repeats]");

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function ignoreSecondClicks() {
  /** @type {{ element: Element | null, click: MouseEvent } | null} */
  let first = null;
  let isEcho = false;

  /** @param {PointerEvent} event */
  function onPress(event) {
    const { timeStamp, clientX, clientY, pointerType } = event;
    // A mouse counts its clicks, so a new one on the same button is meant.
    isEcho =
      first !== null &&
      timeStamp - first.click.timeStamp < SOON &&
      Math.hypot(clientX - first.click.clientX, clientY - first.click.clientY) <
        NEAR[pointerType === "mouse" ? "mouse" : "finger"] &&
      (pointerType !== "mouse" || pressed(event) !== first.element);
    if (isEcho) event.stopImmediatePropagation();
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!event.detail) return;
    if (isEcho || (first && event.detail > 1)) return swallow(event);
    if (event.type === "click")
      first = actsOnce(pressed(event)) ? { element: pressed(event), click: event } : null;
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", onClick, true);
  addEventListener("click", onClick, true);
}

function ignoreSecondEnters() {
  let firstTime = -Infinity;
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.target instanceof Element && event.target.matches("textarea[data-repeats]")) return;
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    const isPress = event.key === "Enter" || (event.key === " " && !isInField);
    if (isPress && (event.repeat || event.timeStamp - firstTime < SOON)) return swallow(event);
    // A dialog opens with the focus on what a second press is meant for.
    const closes = isInField || (actsOnce(pressed(event)) && !pressed(event)?.hasAttribute("aria-haspopup"));
    firstTime = isPress && closes ? event.timeStamp : -Infinity;
  }
  addEventListener("keydown", onKey, true);
}

/** Enter and Escape belong to an input method while it composes. Safari marks its last Enter only by the code. */
function ignoreComposing() {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => (event.isComposing || event.keyCode === 229) && event.stopImmediatePropagation();
  addEventListener("keydown", onKey, true);
}

export function ignoreEchoes() {
  ignoreComposing();
  ignoreSecondClicks();
  ignoreSecondEnters();
}
