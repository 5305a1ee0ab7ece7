// What the host of the site says: which relays to use, and what time it is.

/** A device's clock that is nearer than this to the host's is left alone, in milliseconds. */
const TOLERANCE = 60_000;
export const ASK_AGAIN = 5000;

/** @typedef {{ relays: string[], now: () => number }} Site `now` is in seconds since 1970. */

/** The system's time at the page's start, as it seems now. A step of that clock changes it, and so does sleep. */
const origin = () => Date.now() - performance.now();

/** @type {(relay: string, host: string) => string} One that listens on every network is reached as the site was. */
export const reachable = (relay, host) => relay.replace(/\/\/(0\.0\.0\.0|\[::\]):/, `//${host}:`);

/** @returns {Promise<{ relays: string[], origin: number, correction: number }>} */
async function fetchList() {
  const response = await fetch("relays.json", { cache: "no-store" });
  const listed = await response.json();
  if (!Array.isArray(listed)) throw new SyntaxError("relays.json is not an array.");
  // Relays refuse an event whose time is far off.
  // A cache may or may not have renewed the date, so any time up to its age later can be right.
  const [date, age] = [Date.parse(String(response.headers.get("Date"))), Number(response.headers.get("Age"))];
  const error = Math.min(Math.max(Date.now(), date), date + 1000 * age) - Date.now();
  const relays = [...new Set(listed.map((address) => reachable(String(address).trim(), location.hostname)))];
  return { relays, origin: origin(), correction: Math.abs(error) > TOLERANCE ? error : 0 };
}

/** @returns {Promise<Site>} Its time goes on through a step of the system's clock, until the host has been asked again. */
async function fetchSite() {
  const known = await fetchList();
  let askedAt = -Infinity;
  function now() {
    if (Math.abs(origin() - known.origin) > TOLERANCE && performance.now() - askedAt > ASK_AGAIN) {
      askedAt = performance.now();
      fetchList().then(
        (fresh) => Object.assign(known, fresh),
        () => {},
      );
    }
    return Math.floor((known.origin + performance.now() + known.correction) / 1000);
  }
  return { relays: known.relays, now };
}

/** Gives nothing while the list cannot be had. */
export const askSite = () =>
  fetchSite().catch((error) => {
    console.warn("Upfour cannot use relays.json:", error);
    return undefined;
  });
