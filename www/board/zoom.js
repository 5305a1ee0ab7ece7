/**
 * Turns Ctrl with the wheel, and a pinch, into zooming. Scrolling does the panning.
 * @param {HTMLElement} scroller
 * @param {() => boolean} canZoom Otherwise these keep their meaning in the browser.
 * @param {(factor: number, x: number, y: number) => void} zoom About a point of the window.
 */
export function listenToZoom(scroller, canZoom, zoom) {
  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (!event.ctrlKey || !canZoom()) return;
    event.preventDefault();
    zoom(2 ** Math.max(-0.3, Math.min(0.3, -event.deltaY / 60)), event.clientX, event.clientY);
  };
  scroller.addEventListener("wheel", onWheel, { passive: false });

  let spread = 0;
  const onTouch = (/** @type {TouchEvent} */ event) => {
    if (event.touches.length !== 2 || !canZoom()) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const distance = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (event.type === "touchmove" && spread)
      zoom(distance / spread, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
    spread = distance;
  };
  scroller.addEventListener("touchstart", onTouch, { passive: false });
  scroller.addEventListener("touchmove", onTouch, { passive: false });
}
