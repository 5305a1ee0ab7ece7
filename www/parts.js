// What two people do not need in order to play is fetched when it is first wanted.
/** @import { App } from "./app.js" */
/** @import { Board } from "./board/board.js" */
import { create } from "./dom.js";
import { wholeEngine } from "./engine.js";
import { showAlert } from "./panels/alert.js";
import { say } from "./text/say.js";

/** @type {Promise<unknown> | undefined} */
let styles;

/**
 * A part that shows something, once the engine is whole, and its styles have come or have failed to.
 * @template T
 * @param {Promise<T>} part
 */
async function styled(part) {
  const href = String(new URL("parts.css", import.meta.url));
  styles ??= new Promise((onload) =>
    document.head.append(create("link", { rel: "stylesheet", href, onload, onerror: onload })),
  );
  return (await Promise.all([part, styles, wholeEngine()]))[0];
}

/** @param {App} app */
const reportMissing = (app) => showAlert(app, say("part-missing"));

/**
 * Does something that needs the engine's second half.
 * @param {App} app
 * @param {() => void} act
 */
export const withWholeEngine = (app, act) => wholeEngine().then(act, () => reportMissing(app));

/** @param {App} app With nothing to do the computer's jobs, each one fails, so that nobody waits for ever. */
function doWithoutComputer(app) {
  const refuseJobs = () => {
    if (!app.sight.jobs.some(({ task }) => task !== "wait") && !app.sight.hints) return;
    app.send((session) => session.computerFailed());
    reportMissing(app);
  };
  app.listen(() => queueMicrotask(refuseJobs));
  refuseJobs();
}

const loadLive = () => styled(import("./live/index.js"));

/** A player who comes back to a live game gets its parts along with the engine. */
export function anticipate() {
  if (location.hash.includes("&me=")) loadLive().catch(() => {});
}

const DIALOGS = {
  "new-game": () => import("./dialogs/setup.js"),
  share: () => import("./dialogs/share.js"),
  recent: () => import("./dialogs/recent.js"),
  puzzles: () => import("./dialogs/puzzles.js"),
  invite: () => import("./dialogs/invite.js"),
  phrases: () => import("./dialogs/phrases.js"),
  language: () => import("./dialogs/language.js"),
  ladder: () => import("./dialogs/ladder.js"),
  embed: () => import("./dialogs/embed.js"),
};

/**
 * @param {App} app
 * @param {keyof typeof DIALOGS} name
 */
export const openDialog = (app, name) =>
  styled(/** @type {Promise<{ open(app: App): void }>} */ (DIALOGS[name]())).then(
    ({ open }) => open(app),
    () => reportMissing(app),
  );

/**
 * @param {App} app
 * @param {Board} board
 */
export function loadPartsOnDemand(app, board) {
  for (const name of /** @type {const} */ (["new-game", "share", "recent", "puzzles", "invite", "language"]))
    app.part(name).addEventListener("click", () => openDialog(app, name));

  /**
   * @param {() => unknown} isWanted
   * @param {() => Promise<{ wire(app: App, board: Board): void }>} load
   * @param {(app: App) => void} doWithout
   */
  function when(isWanted, load, doWithout = reportMissing) {
    const stop = app.listen(() => {
      if (!isWanted()) return;
      stop();
      // The board shows first.
      setTimeout(() =>
        load().then(
          ({ wire }) => wire(app, board),
          () => doWithout(app),
        ),
      );
    });
  }
  const review = () => app.sight.review;
  const puzzle = () => app.sight.puzzle;
  const needsComputer = () => app.sight.hasComputer || app.sight.hints || review() || puzzle();
  when(review, () => styled(import("./screens/review.js")));
  when(puzzle, () => styled(import("./screens/puzzle.js")));
  when(() => app.sight.live || app.sight.liveGames, loadLive);
  when(
    () => app.sight.allowed.paint,
    () => styled(import("./screens/editor.js")),
  );
  when(needsComputer, () => import("./computer/work.js"), doWithoutComputer);
  // The styles and the second half come with it, while they are still those of this page's release.
  when(
    () => true,
    () => styled(import("./offline.js")),
    () => {},
  );
}
