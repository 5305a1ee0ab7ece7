/** What was noted on this visit, for when storage is blocked or full. The keeper reports that. */
const notes = new Map();

/**
 * @param {string} name
 * @returns {boolean}
 */
export function readFlag(name) {
  try {
    return notes.get(name) ?? localStorage.getItem(`upfour/${name}`) !== null;
  } catch {
    return false;
  }
}

/**
 * Each flag has a key of its own, so tabs and releases never clash.
 * @param {string} name
 * @param {boolean} isSet
 */
export function writeFlag(name, isSet) {
  try {
    if (isSet) localStorage.setItem(`upfour/${name}`, "1");
    else localStorage.removeItem(`upfour/${name}`);
  } catch {
    notes.set(name, isSet);
  }
}
