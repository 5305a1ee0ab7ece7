/** Each solved puzzle has a key of its own, named by its link, so tabs and releases never clash. */
const PREFIX = "upfour/solved/";

/** What was solved on this visit, for when storage is blocked or full. */
const solvedNow = new Set();

/** @param {string} link */
export function isSolved(link) {
  try {
    return solvedNow.has(link) || localStorage.getItem(PREFIX + link) !== null;
  } catch {
    return false;
  }
}

/** @param {string} link */
export function markSolved(link) {
  solvedNow.add(link);
  try {
    localStorage.setItem(PREFIX + link, "1");
  } catch {
    // The page has already said that it is not saving.
  }
}
