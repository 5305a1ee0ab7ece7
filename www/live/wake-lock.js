// A screen that turns off would let the player's clock run out.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} isWanted A browser lets go by itself when the page is hidden, so it is asked again after that. */
export function keepAwake(isWanted) {
  if (isWanted && !document.hidden) {
    // It may refuse, to save the battery. Firefox before 126 has none.
    lock ??= navigator.wakeLock?.request().catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

document.addEventListener("visibilitychange", () => keepAwake(false));
