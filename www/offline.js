/** @import { App } from "./app.js" */

/** The milliseconds between two looks for a new release. */
const LOOKING = 60 * 60 * 1000;
/** A page that has been left alone this long is not being played. */
const IDLE = 5 * 60 * 1000;
/** Nobody has settled in yet, this soon after loading. */
const ARRIVAL = 10_000;

/**
 * Reloads at a moment when nobody is interrupted. The address and storage hold what is shown.
 * @param {App} app
 * @param {() => number | undefined} lastInput When a player last pressed something.
 */
function reloadQuietly(app, lastInput) {
  function check() {
    const [now, last] = [performance.now(), lastInput()];
    const isUnwatched = document.hidden || (last === undefined && now < ARRIVAL) || now - (last ?? 0) > IDLE;
    if (isUnwatched && !document.querySelector("dialog[open]")) location.reload();
  }
  document.addEventListener("visibilitychange", check);
  setInterval(check, IDLE / 5);
  check();
  app.listen((events) => {
    const { state, allowed } = app.sight;
    const isFresh = state.moveCount + state.redoCount === 0 && !allowed.leave;
    // Later, so that the address has the new game.
    if (isFresh && events.some(({ kind }) => kind === "opened")) setTimeout(() => location.reload());
  });
}

/** @param {App} app Keeps the site for offline play, and moves to a new release once that is whole. */
export async function wire(app) {
  /** @type {number | undefined} */
  let lastInput;
  for (const type of ["pointerdown", "keydown"])
    addEventListener(
      type,
      () => {
        lastInput = performance.now();
      },
      true,
    );
  try {
    // There is none without HTTPS, or in some frames. The page then simply needs the network.
    const container = navigator.serviceWorker;
    let releases = container.controller ? 1 : 0;
    container.addEventListener(
      "controllerchange",
      () => ++releases === 2 && reloadQuietly(app, () => lastInput),
    );
    const registration = await container.register("service-worker.js");
    const look = () => document.hidden || registration.update().catch(() => {});
    setInterval(look, LOOKING);
    addEventListener("online", look);
    document.addEventListener("visibilitychange", look);
  } catch (error) {
    console.info("Upfour will not work offline:", error);
  }
}
