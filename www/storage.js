/** @import { App } from "./app.js" */

/** @param {App} app Tells the session of other tabs' writes, and asks the browser to keep what is stored. */
export function watchStorage(app) {
  addEventListener("storage", ({ key }) => app.send({ storageChanged: { key: key ?? undefined } }));
  // A page that waited in the back-forward cache heard nothing.
  addEventListener(
    "pageshow",
    ({ persisted }) => persisted && app.send({ storageChanged: { key: undefined } }),
  );

  // Browsers erase a site's storage after a while, Safari after a week away. Some ask the player.
  const stop = app.listen((events) => {
    const { screen } = app.view;
    const isKept = app.view.isInRoom || (screen.kind === "play" && screen.isKept);
    if (!isKept || !events.some(({ kind }) => kind === "moved")) return;
    stop();
    navigator.storage?.persist?.().catch(() => {});
  });
}

/** A browser reads the whole storage at its first use, which can be while the engine is on its way. */
export function warmUpStorage() {
  try {
    localStorage.getItem("");
  } catch {
    // The session reports a storage that is blocked.
  }
}
