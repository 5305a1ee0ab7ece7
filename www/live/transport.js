// Hands the session's errands to each room's line, and tells the session of time and of the page's life.
/** @import { Session } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
/** @import { Site } from "./site.js" */
import { Line } from "./line.js";
import { askSite } from "./site.js";

/** The milliseconds between two ticks, with a live game on the table and without. */
const [TICK, SLOW_TICK] = [250, 2000];
const ASK_AGAIN = 5000;

/** The site is asked while the rest loads. It is no relay, so that gives nothing away. */
let answer = askSite();

/** @param {App} app */
export function wire(app) {
  /** @type {Map<string, Line>} */
  const lines = new Map();
  /** @type {Site | undefined} */
  let site;
  let [isAsking, isTickDue] = [false, false];
  /** @param {Parameters<Session["act"]>[0]} name */
  const act = (name) => app.send((session) => session.act(name));

  async function learnRelays() {
    isAsking = true;
    site = await answer;
    app.send((session) => session.useRelays(site?.relays.length ?? 0));
    if (site) return;
    answer = new Promise((resolve) => setTimeout(resolve, ASK_AGAIN)).then(askSite);
    learnRelays();
  }

  function keepUp() {
    const { live, liveGames } = app.sight;
    const isPlaying = live && live.stage !== "invited";
    if (!isAsking && (isPlaying || liveGames)) learnRelays();
    for (const errand of app.session.takeErrands()) {
      if (!site) continue;
      const line = lines.get(errand.room) ?? new Line(app, site, errand);
      lines.set(errand.room, line);
      line.carryOut(errand.order);
    }
    const isBusy = isPlaying || [...lines.values()].some((line) => !line.isIdle);
    if (isTickDue || !(isBusy || liveGames)) return;
    isTickDue = true;
    setTimeout(tick, isBusy ? TICK : SLOW_TICK);
  }

  function tick() {
    isTickDue = false;
    act("tick");
  }

  app.listen(keepUp);
  keepUp();
  addEventListener("online", () => act("wake"));
  document.addEventListener("visibilitychange", () => document.hidden || act("wake"));
  app.part("recent").addEventListener("click", () => act("wake"));
  addEventListener("pagehide", () => act("close"));
  addEventListener("pageshow", () => act("reopen"));
}
