// Hands the session's orders to each room's sockets, and tells the session of time and of the page's life.
/** @import { NetworkCommand, Event as SessionEvent } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
/** @import { Site } from "./site.js" */
import { callForAttention } from "./attention.js";
import { askSite } from "./site.js";
import { RoomSockets } from "./sockets.js";

/** The milliseconds between two ticks, with a live game open and without. */
const [TICK, SLOW_TICK] = [250, 2000];
const ASK_AGAIN = 5000;

/** The site is asked while the rest loads. It is no relay, so that gives nothing away. */
let answer = askSite();

/** @param {App} app */
export function wire(app) {
  /** @type {Map<string, RoomSockets>} */
  const rooms = new Map();
  /** @type {Site | undefined} */
  let site;
  let [isAsking, isTickDue] = [false, false];
  /** @param {NetworkCommand} network */
  const act = (network) => app.send({ network });

  async function learnRelays() {
    isAsking = true;
    site = await answer;
    act({ relays: site?.relays.length ?? 0 });
    if (site) return;
    answer = new Promise((resolve) => setTimeout(resolve, ASK_AGAIN)).then(askSite);
    learnRelays();
  }

  /** @param {SessionEvent[]} events */
  function keepUp(events) {
    const { isInRoom, liveGames } = app.view;
    if (!isAsking && (isInRoom || liveGames)) learnRelays();
    for (const event of events) {
      if (event.kind !== "relay" || !site) continue;
      const sockets = rooms.get(event.room) ?? new RoomSockets(app, site, event);
      rooms.set(event.room, sockets);
      sockets.carryOut(event.order);
    }
    const isBusy = isInRoom || [...rooms.values()].some((sockets) => !sockets.isIdle);
    if (isTickDue || !(isBusy || liveGames)) return;
    isTickDue = true;
    setTimeout(tick, isBusy ? TICK : SLOW_TICK);
  }

  function tick() {
    isTickDue = false;
    act("tick");
  }

  app.listen(keepUp);
  keepUp([]);
  callForAttention(app);
  addEventListener("online", () => act("wake"));
  document.addEventListener("visibilitychange", () => document.hidden || act("wake"));
  app.part("recent").addEventListener("click", () => act("wake"));
  addEventListener("pagehide", () => act({ attend: false }));
  addEventListener("pageshow", () => act({ attend: true }));
}
