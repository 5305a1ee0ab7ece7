/** @import { App } from "./app.js" */

/** The milliseconds between two looks for a new release. */
const LOOKING = 60 * 60 * 1000;
/** A page that has been left alone this long is not being played. */
const IDLE = 5 * 60 * 1000;
/** A release that comes this soon after loading, before any press, is the one that the visit was for. */
const ARRIVAL = 10_000;

/**
 * Reloads at a moment when nobody is interrupted. The address and storage hold what is shown.
 * @param {App} app
 * @param {() => number} quietTime The milliseconds for which the page has been left alone.
 */
function reloadQuietly(app, quietTime) {
  function check() {
    if ((document.hidden || quietTime() > IDLE) && !document.querySelector("dialog[open]")) location.reload();
  }
  document.addEventListener("visibilitychange", check);
  setInterval(check, IDLE / 5);
  check();
  app.listen((events) => {
    const { state, screen } = app.view;
    const isFresh = state.moveCount + state.redoCount === 0 && screen.kind === "play";
    // Later, so that the address has the new game.
    if (isFresh && events.some(({ kind }) => kind === "opened")) setTimeout(() => location.reload());
  });
}

/** @param {App} app Keeps the site for offline play, and moves to a new release once that is whole. */
export async function wire(app) {
  let lastInput = 0;
  const noteInput = () => {
    lastInput = performance.now();
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, noteInput, true);
  try {
    // There is none without HTTPS, or in some frames. The page then simply needs the network.
    const container = navigator.serviceWorker;
    const isReturning = Boolean(container.controller);
    const isArriving = () => isReturning && !lastInput && performance.now() < ARRIVAL;
    const quietTime = () => (isArriving() ? Infinity : performance.now() - lastInput);
    let releases = Number(isReturning);
    container.addEventListener("controllerchange", () => ++releases === 2 && reloadQuietly(app, quietTime));
    const registration = await container.register("service-worker.js");
    const look = () => document.hidden || registration.update().catch(() => {});
    setInterval(look, LOOKING);
    addEventListener("online", look);
    document.addEventListener("visibilitychange", look);
  } catch (error) {
    console.info("Upfour will not work offline:", error);
  }
}
