/** Runs in the page before its own scripts. `playableTime` gives the milliseconds until the board has its buttons. */
export function notePlayableTime() {
  window.playableTime = new Promise((resolve) => {
    const check = () => document.querySelector(".columns button") && resolve(performance.now());
    new MutationObserver(check).observe(document, { subtree: true, childList: true });
  });
}
