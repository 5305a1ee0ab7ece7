// What two people do not need in order to play is fetched when it is first wanted.
/** @import { App, Dialogs } from "./app.js" */
/** @import { Board } from "./board/board.js" */
/** @import { Screens } from "./screens/router.js" */
import { create } from "./dom.js";

/** @type {Promise<unknown> | undefined} */
let styles;

/**
 * A part that shows something, once its styles have come or have failed to.
 * @template T
 * @param {Promise<T>} part
 */
async function styled(part) {
  const href = String(new URL("parts.css", import.meta.url));
  styles ??= new Promise((onload) =>
    document.head.append(create("link", { rel: "stylesheet", href, onload, onerror: onload })),
  );
  return (await Promise.all([part, styles]))[0];
}

/** @type {Screens} */
export const SCREENS = {
  live: () => styled(import("./screens/live/index.js")),
  club: () => styled(import("./screens/club/index.js")),
  study: () => styled(import("./screens/study/index.js")),
  puzzle: () => styled(import("./screens/puzzle/index.js")),
  editor: () => styled(import("./screens/editor/index.js")),
};

/** @type {Dialogs} */
export const DIALOGS = {
  "new-game": () => styled(import("./dialogs/setup.js")),
  share: () => styled(import("./dialogs/share.js")),
  recent: () => styled(import("./dialogs/recent.js")),
  puzzles: () => styled(import("./dialogs/puzzles.js")),
  invite: () => styled(import("./dialogs/invite.js")),
  club: () => styled(import("./dialogs/club.js")),
  phrases: () => styled(import("./dialogs/phrases.js")),
  language: () => styled(import("./dialogs/language.js")),
  ladder: () => styled(import("./dialogs/ladder.js")),
  embed: () => styled(import("./dialogs/embed.js")),
};

const loadTransport = () => styled(import("./live/transport.js"));

/** A player who comes back to a live game or a club gets its parts along with the engine. */
export function anticipate() {
  if (location.hash.includes("&me="))
    Promise.allSettled([SCREENS[location.hash.includes("club=") ? "club" : "live"](), loadTransport()]);
}

/** @param {App} app With nothing to do the computer's jobs, each one fails, so that nobody waits for ever. */
function doWithoutComputer(app) {
  const refuseJobs = () => {
    if (!app.view.jobs.some(({ task }) => task !== "wait") && !app.view.hints) return;
    app.send("computerFailed");
    app.reportMissingPart();
  };
  app.listen(() => queueMicrotask(refuseJobs));
  refuseJobs();
}

/**
 * Starts the parts that work for whichever screen is shown, each once it is wanted.
 * @param {App} app
 * @param {Board} board
 */
export function startServices(app, board) {
  /**
   * @param {() => unknown} isWanted
   * @param {() => Promise<{ wire(app: App, board: Board): void }>} load
   * @param {() => void} doWithout
   */
  function when(isWanted, load, doWithout) {
    const stop = app.listen(() => {
      if (!isWanted()) return;
      stop();
      // The board shows first.
      setTimeout(() => load().then(({ wire }) => wire(app, board), doWithout));
    });
  }
  const needsComputer = ({ screen, hints } = app.view) =>
    hints ||
    screen.kind === "study" ||
    screen.kind === "puzzle" ||
    (screen.kind === "play" && screen.hasComputer);
  when(
    needsComputer,
    () => import("./computer/work.js"),
    () => doWithoutComputer(app),
  );
  when(
    () => ["live", "club"].includes(app.view.screen.kind) || app.view.needsRelays,
    loadTransport,
    app.reportMissingPart,
  );
  // The styles come with it, while they are still those of this page's release.
  when(
    () => true,
    () => styled(import("./offline.js")),
    () => {},
  );
}
