/** A finger this many CSS pixels beyond the columns has left them. */
const MARGIN = 12;
/** A screen reader may send a click of its own within this many milliseconds of a release. */
const ECHO = 100;

/**
 * Press to preview, slide to choose, release to play, and slide away to cancel.
 * @param {HTMLElement} group The columns' buttons.
 * @param {(column: number | null) => void} aim
 * @param {(column: number) => void} play
 */
export function listenToFingers(group, aim, play) {
  /** @type {number | null} */
  let finger = null;
  let releaseTime = -Infinity;

  /** @param {PointerEvent} event */
  function columnAt({ clientX: x, clientY: y }) {
    const { left, right, top, bottom, width } = group.getBoundingClientRect();
    if (x < left - MARGIN || x > right + MARGIN || y < top - MARGIN || y > bottom + MARGIN) return null;
    const count = group.children.length;
    return Math.min(count - 1, Math.max(0, Math.floor(((x - left) / width) * count)));
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.type === "pointerdown") releaseTime = -Infinity;
    if (event.pointerType !== "touch") return;
    if (event.type === "pointerup") releaseTime = event.timeStamp;
    // A second finger makes it a pinch.
    if (event.type === "pointerdown") finger = event.isPrimary ? event.pointerId : null;
    const column = event.pointerId === finger && event.type !== "pointercancel" ? columnAt(event) : null;
    aim(event.type === "pointerup" ? null : column);
    if (event.type === "pointerup" && column !== null) play(column);
    if (event.type === "pointerup" || event.type === "pointercancel") finger = null;
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]))
    group.addEventListener(type, follow);
  // The release has played, so no click may follow. Nor may a long press open a menu.
  group.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  group.addEventListener(
    "click",
    (event) => event.timeStamp - releaseTime < ECHO && event.stopPropagation(),
    true,
  );
  group.addEventListener("contextmenu", (event) => finger !== null && event.preventDefault());
}
