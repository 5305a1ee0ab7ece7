/** @import { Event as SessionEvent } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { explain } from "../text/phrases.js";
import { say } from "../text/say.js";

/** @param {SessionEvent} event */
export const whyUnopened = (event) =>
  event.kind === "unopened" ? say(`unopened.${event.source}`, { problem: explain(event.problem) }) : "";

/** @param {App} app What was pasted or imported is answered in its dialog instead. */
export function showFaults(app) {
  const retry = app.wire("retry", () => "retryComputer");
  app.part("dismiss").addEventListener("click", () => app.alert(""));
  app.listen((events) => {
    const messages = events.flatMap((event) => {
      if (event.kind === "unsaved") return [say(`unsaved.${event.fault}`)];
      return event.kind === "unopened" && event.source !== "text" ? [whyUnopened(event)] : [];
    });
    const isOutdated =
      events.some(({ kind }) => kind === "opened") || (!retry.hidden && !app.view.hasComputerFailed);
    if (messages.length || isOutdated) app.alert(messages.join(" "));
    retry.hidden = !app.view.hasComputerFailed;
  });
}
