/** Safari allows 100 rewrites in 30 seconds. After a burst, they come at this pace. */
const BURST = 25;
const PACE = 450;
/** Firefox refuses an address beyond 1 MiB. With no fragment, the saved game comes back. */
export const LONGEST_LINK = 500_000;

let credit = BURST;
let creditTime = 0;
let timer = 0;

/**
 * Rewrites the address now, or as soon as browsers allow. The history entry keeps the id of the
 * stored game, so a reload finds moves that the address has not caught up with.
 * @param {string} link
 * @param {string | null} id
 */
export function writeAddress(link, id) {
  clearTimeout(timer);
  const now = performance.now();
  credit = Math.min(BURST, credit + (now - creditTime) / PACE);
  creditTime = now;
  if (credit < 1) {
    timer = setTimeout(writeAddress, PACE, link, id);
    return;
  }
  credit -= 1;
  const address = new URL(location.href);
  address.hash = link.length > LONGEST_LINK ? "" : link;
  history.replaceState(id, "", address);
}
