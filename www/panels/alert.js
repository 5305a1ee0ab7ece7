/** @import { Event as SessionEvent } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { explain } from "../text/phrases.js";
import { say } from "../text/say.js";

/**
 * @param {App} app
 * @param {string} message
 */
export function showAlert(app, message) {
  app.part("notice").hidden = !message;
  app.part("alert").textContent = message;
}

/** @param {SessionEvent} event */
export const whyUnopened = (event) =>
  event.kind === "unopened" ? say(`unopened.${event.source}`, { problem: explain(event.problem) }) : "";

/** @param {App} app What was pasted or imported is answered in its dialog instead. */
export function showFaults(app) {
  const retry = app.wire("retry", (session) => session.retryComputer());
  app.wire("dismiss", () => showAlert(app, ""));
  app.listen((events) => {
    const messages = events.flatMap((event) => {
      if (event.kind === "unsaved") return [say(`unsaved.${event.fault}`)];
      return event.kind === "unopened" && event.source !== "text" ? [whyUnopened(event)] : [];
    });
    const isOutdated =
      events.some(({ kind }) => kind === "opened") || (!retry.hidden && !app.sight.hasComputerFailed);
    if (messages.length || isOutdated) showAlert(app, messages.join(" "));
    retry.hidden = !app.sight.hasComputerFailed;
  });
}
