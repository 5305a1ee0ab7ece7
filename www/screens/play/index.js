/** @import { App } from "../../app.js" */
/** @import { Board } from "../../board/board.js" */
/** @import { Screen } from "../router.js" */
import { setText } from "../../dom.js";
import { drawReport } from "../../panels/report.js";
import { liveHeadline, rosterOf, whyEnded } from "../../text/live.js";
import { levelName } from "../../text/phrases.js";
import { say } from "../../text/say.js";
import { createRulesSwitch } from "./rules.js";
import { createToday } from "./today.js";

/**
 * A game on this device, and what may come next.
 * @type {(app: App, board: Board) => Screen<"play">}
 */
export function createScreen(app, board) {
  let isPaused = false;
  const swap = app.wire("swap", () => ({ play: "swapOpponent" }));
  const pause = app.wire("pause", () => ({ play: { pause: !isPaused } }));
  const again = app.wire("again", () => ({ play: "again" }));
  const offered = app.wire("offer", () => ({ play: "takeOffer" }));
  const [drawRules, drawToday] = [createRulesSwitch(app), createToday(app)];

  return {
    draw(view, events) {
      const [{ offer, score, live }, { state }] = [view, app.view];
      const roster = live && rosterOf(live);
      isPaused = view.isPaused;
      const isDrawn = drawReport(app, board, events, {
        score: live ? [] : score,
        names: live?.names,
        winner: live?.ending?.winner,
        status: roster ? liveHeadline(roster, state) : "",
        detail: offer?.kind === "no-copycats" ? say("detail.copied") : roster ? whyEnded(roster, state) : "",
      });
      if (!isDrawn) return;
      [swap.hidden, pause.hidden, again.hidden] = [
        !view.maySwap || view.hasComputer,
        !view.mayPause,
        !view.isOver,
      ];
      [offered.hidden, app.part("invite").hidden] = [!offer, Boolean(offer)];
      drawRules(state.settings.rules, !view.isOver && !view.mayPause);
      const hasArrows = app.view.signs.some(({ kind }) => kind.endsWith("-push"));
      app.part("legend").hidden = !hasArrows;
      drawToday(view.today, !view.uncounted && !hasArrows);
      setText(pause, say(isPaused ? "resume" : "pause"));
      setText(app.part("uncounted"), view.uncounted ? say(`uncounted.${view.uncounted}`) : "");
      const level = offer?.level && levelName(offer.level, state.solved);
      if (offer) setText(offered, say(`offer.${offer.kind}`, { level }));
    },
    hide() {},
  };
}
