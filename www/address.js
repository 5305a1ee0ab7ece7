// The address and the tab's history. A review or a puzzle has an entry of its own, above that of the screen that it lies on.
/** @import { App } from "./app.js" */

/**
 * What a history entry holds.
 * @typedef {{ id: number, fragment: string, place: string, depth: number }} Entry
 */

/** Safari allows 100 rewrites in 30 seconds. After a burst, they come at this pace. */
const BURST = 25;
const PACE = 450;
/** Firefox refuses an address beyond 1 MiB. The history entry still holds the game. */
const LONGEST_FRAGMENT = 500_000;
/** Writing a longer entry would hold up a move, so it comes at that pace too. */
const LONGEST_AT_ONCE = 10_000;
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
  let written = history.state ? { ...history.state, depth: app.view.depth } : {};
  let [credit, creditTime, timer] = [BURST, 0, 0];
  /** The depth of the entry that a step back leads to. */
  let target = 0;
  let [isSteppingBack, isVisiting] = [false, false];

  /** @returns {Entry} */
  const present = () => ({
    id: written.id ?? 1 + Math.random(),
    fragment: app.session.fragment(),
    place: app.session.place(),
    depth: app.view.depth,
  });

  function update() {
    if (isSteppingBack) return;
    clearTimeout(timer);
    timer = 0;
    const entry = present();
    const steps = entry.depth - (written.depth ?? 0);
    if (steps < 0) return stepBack(steps);
    if (steps > 0) {
      if (!written.depth) write("replaceState", { ...entry, fragment: app.session.gameFragment(), depth: 0 });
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

  /** @param {number} steps */
  function stepBack(steps) {
    [isSteppingBack, target] = [true, app.view.depth];
    history.go(steps);
    timer = setTimeout(land, PATIENCE);
  }

  function land() {
    [isSteppingBack, written] = [false, { depth: target }];
    update();
  }

  addEventListener("popstate", () => {
    if (isSteppingBack && history.state) return land();
    const { fragment, place } = presentEntry();
    [isSteppingBack, isVisiting] = [false, true];
    app.send({ visit: { fragment, place } });
  });
  // Chromium has passed the name on before the second, and iOS has only the second.
  for (const type of ["beforeunload", "pagehide"])
    addEventListener(type, () => void (timer && !isSteppingBack && park(present())));
  app.listen((events) => {
    // Whatever a visit shows, its own entry is the one to show it.
    if (isVisiting) [isVisiting, written] = [false, { depth: app.view.depth }];
    const isLong = (written.place?.length ?? 0) > LONGEST_AT_ONCE;
    if (isLong && !events.some(({ kind }) => kind === "opened")) timer ||= setTimeout(update, PACE);
    else update();
  });
}
