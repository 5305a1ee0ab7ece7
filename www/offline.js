/** Keeps the site for offline play, and moves to a new release as soon as it is whole. */
export function workOffline() {
  // There is none on a page served without HTTPS, which then simply needs the network.
  const container = navigator.serviceWorker;
  if (!container) return;
  let hasRelease = Boolean(container.controller);
  container.addEventListener("controllerchange", () => {
    // The game is saved at every move, and the address holds it too.
    if (hasRelease) location.reload();
    hasRelease = true;
  });
  container
    .register("service-worker.js")
    .catch((error) => console.info("Upfour will not work offline:", error));
}
