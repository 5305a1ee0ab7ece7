import { byId } from "../dom.js";

const notice = byId("notice", HTMLElement);
const text = byId("alert", HTMLElement);

/**
 * @param {string} message
 * @param {unknown} [cause] An error whose message follows.
 */
export function showAlert(message, cause) {
  notice.hidden = false;
  text.textContent = cause instanceof Error ? `${message}: ${cause.message}.` : message;
}

export function hideAlert() {
  notice.hidden = true;
  text.textContent = "";
}

byId("dismiss", HTMLElement).addEventListener("click", hideAlert);
