// What the host of the site says: which relays to use, and what time it is.

/** A device's clock that is nearer than this to the host's is left alone, in milliseconds. */
const TOLERANCE = 60_000;

/** @typedef {{ relays: string[], now: () => number }} Site `now` is in seconds since 1970. */

/** @returns {Promise<Site>} */
async function fetchSite() {
  const response = await fetch("relays.json", { cache: "no-store" });
  const listed = await response.json();
  if (!Array.isArray(listed)) throw new SyntaxError("relays.json is not an array.");
  // Relays refuse an event whose time is far off.
  // A cache may or may not have renewed the date, so any time up to its age later can be right.
  const [date, age] = [Date.parse(String(response.headers.get("Date"))), Number(response.headers.get("Age"))];
  const error = Math.min(Math.max(Date.now(), date), date + 1000 * age) - Date.now();
  const correction = Math.abs(error) > TOLERANCE ? error : 0;
  return {
    relays: [...new Set(listed.map((address) => String(address).trim()))],
    now: () => Math.floor((Date.now() + correction) / 1000),
  };
}

/** Gives nothing while the list cannot be had. */
export const askSite = () =>
  fetchSite().catch((error) => {
    console.warn("Upfour cannot use relays.json:", error);
    return undefined;
  });
