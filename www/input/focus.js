/** @import { App } from "../app.js" */

/**
 * When the focused button goes away, the focus moves to the headline. On the bare page, Enter would play.
 * @param {App} app
 */
export function catchFocus(app) {
  /** @type {Element | null} */
  let focused = null;
  addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  const check = () => {
    const isGone = focused && (!focused.isConnected || focused.closest("[hidden]"));
    if (isGone) app.part("status").focus({ preventScroll: true });
  };
  // After every other part has drawn.
  app.listen(() => queueMicrotask(check));
}
