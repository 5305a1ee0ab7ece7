// The address and the tab's history. A review or a puzzle has an entry of its own, above the game's.
/** @import { App } from "./app.js" */
import { Session } from "../upfour_page.js";
import { withWholeEngine } from "./parts.js";

/**
 * What a history entry holds.
 * @typedef {{ id: number, fragment: string, place: string, isAside: boolean }} Entry
 */

/** Safari allows 100 rewrites in 30 seconds. After a burst, they come at this pace. */
const BURST = 25;
const PACE = 450;
/** Firefox refuses an address beyond 1 MiB. The history entry still holds the game. */
const LONGEST_FRAGMENT = 500_000;
/** An entry waits for its rewrite after this in the window's name, which outlives a reload even without storage. */
const PARKED = "\nupfour:";
/** A step back that has not come by now never will. */
const PATIENCE = 1000;

/** @param {Entry} [entry] */
function park(entry) {
  const name = window.name.split(PARKED)[0] + (entry ? PARKED + JSON.stringify(entry) : "");
  if (name !== window.name) window.name = name;
}

/** @returns {Partial<Entry> & { fragment: string }} That of the present address. */
export function presentEntry() {
  if (!history.state?.id)
    return { fragment: location.hash || (location.search.match(/[?&]pos=.*/)?.[0] ?? "") };
  const parked = JSON.parse(window.name.split(PARKED)[1] ?? "null");
  return parked?.id === history.state.id ? parked : history.state;
}

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Entry} entry
 */
function write(method, entry) {
  const address = new URL(location.href);
  address.hash = entry.fragment.length > LONGEST_FRAGMENT ? "" : entry.fragment;
  history[method](entry, "", address);
  park();
}

/** @param {App} app */
export function keepAddress(app) {
  /** @type {Partial<Entry>} What the present entry is known to hold. */
  let written = history.state ?? {};
  let [credit, creditTime, timer] = [BURST, 0, 0];
  let [isSteppingBack, isWaiting] = [false, false];

  function update() {
    if (isSteppingBack || isWaiting) return;
    clearTimeout(timer);
    const { session, sight } = app;
    const isAside = sight.allowed.leave;
    const entry = {
      id: written.id ?? 1 + Math.random(),
      fragment: session.fragment(),
      place: session.place(),
      isAside,
    };
    if (written.isAside && !isAside) return stepBack();
    if (isAside && !written.isAside) {
      write("replaceState", { ...entry, fragment: session.tableFragment(), isAside: false });
      entry.id = 1 + Math.random();
      write("pushState", entry);
    } else if (entry.fragment === written.fragment && entry.place === written.place) {
      return park();
    } else if (spendCredit() || !written.id) {
      write("replaceState", entry);
    } else {
      timer = setTimeout(update, PACE);
      return park(entry);
    }
    written = entry;
  }

  function spendCredit() {
    credit = Math.min(BURST, credit + (performance.now() - creditTime) / PACE);
    creditTime = performance.now();
    return credit >= 1 && credit--;
  }

  function stepBack() {
    isSteppingBack = true;
    history.back();
    timer = setTimeout(landOnGame, PATIENCE);
  }

  function landOnGame() {
    [isSteppingBack, written] = [false, {}];
    update();
  }

  function visit() {
    const { fragment, place } = presentEntry();
    isSteppingBack = false;
    app.send((session) => {
      session.visit(fragment, place);
      // Whatever it shows, this entry is the one to show it.
      written = { isAside: session.sight().allowed.leave };
    });
  }

  addEventListener("popstate", async () => {
    if (isSteppingBack && history.state) return landOnGame();
    if (!Session.isForLater(presentEntry().fragment)) return visit();
    // Until then, nothing may write over the address that is waiting to be opened.
    isWaiting = true;
    await withWholeEngine(app, () => {
      isWaiting = false;
      visit();
    });
    isWaiting = false;
  });
  app.listen(update);
}
