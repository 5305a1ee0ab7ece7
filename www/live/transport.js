// Hands the session's orders to the sockets, and tells the session of time and of the page's life.
/** @import { NetworkCommand, Event as SessionEvent } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
/** @import { Site } from "./site.js" */
import { callForAttention } from "./attention.js";
import { ASK_AGAIN, askSite } from "./site.js";
import { Sockets } from "./sockets.js";

/** The milliseconds between two ticks, with a live game open and without. */
const [TICK, SLOW_TICK] = [250, 2000];

/** The site is asked while the rest loads. It is no relay, so that gives nothing away. */
let answer = askSite();

/** @param {App} app */
export function wire(app) {
  /** @type {Sockets | undefined} */
  let sockets;
  /** @type {Site | undefined} */
  let site;
  let [isAsking, isTickDue, isClosed] = [false, false, false];
  /** @param {NetworkCommand} network */
  const act = (network) => app.send({ network });

  async function learnRelays() {
    isAsking = true;
    site = await answer;
    sockets = site && new Sockets(site, act);
    act({ relays: site?.relays.length ?? 0 });
    if (site) return;
    answer = new Promise((resolve) => setTimeout(resolve, ASK_AGAIN)).then(askSite);
    learnRelays();
  }

  /** @param {SessionEvent[]} events */
  function keepUp(events) {
    const { isInRoom, needsRelays } = app.view;
    if (!isAsking && needsRelays) learnRelays();
    for (const event of events) if (event.kind === "relay") sockets?.carryOut(event);
    if (isTickDue || !needsRelays) return;
    isTickDue = true;
    setTimeout(tick, isInRoom ? TICK : SLOW_TICK);
  }

  function tick() {
    isTickDue = false;
    // So that after a sleep the right time is known before an event needs it.
    site?.now();
    act("tick");
  }

  function tellVisibility() {
    // A page that is closing turns hidden as well.
    if (!isClosed) act({ page: document.hidden ? "hidden" : "visible" });
    if (!document.hidden) act("wake");
  }

  app.listen(keepUp);
  tellVisibility();
  callForAttention(app);
  addEventListener("online", () => act("wake"));
  document.addEventListener("visibilitychange", tellVisibility);
  app.part("recent").addEventListener("click", () => act("wake"));
  addEventListener("pagehide", () => {
    isClosed = true;
    act({ page: "closed" });
  });
  addEventListener("pageshow", () => {
    isClosed = false;
    tellVisibility();
  });
}
