// What two people do not need in order to play is fetched when it is first wanted.
/** @import { App } from "./app.js" */
/** @import { Board } from "./board/board.js" */
import { create } from "./dom.js";
import { showAlert } from "./panels/alert.js";
import { say } from "./text/say.js";

/** @type {Promise<unknown> | undefined} */
let styles;

/**
 * @template T
 * @param {App} app
 * @param {Promise<T>} part
 * @param {(part: T) => void} use Called once the styles of the parts have come too.
 */
function withPart(app, part, use) {
  const href = String(new URL("parts.css", import.meta.url));
  styles ??= new Promise((onload, onerror) =>
    document.head.append(create("link", { rel: "stylesheet", href, onload, onerror })),
  );
  Promise.all([part, styles]).then(
    ([loaded]) => use(loaded),
    () => showAlert(app, say("part-missing")),
  );
}

const DIALOGS = {
  "new-game": () => import("./dialogs/setup.js"),
  share: () => import("./dialogs/share.js"),
  recent: () => import("./dialogs/recent.js"),
  puzzles: () => import("./dialogs/puzzles.js"),
  ladder: () => import("./dialogs/ladder.js"),
};

/**
 * @param {App} app
 * @param {keyof typeof DIALOGS} name
 */
export const openDialog = (app, name) => withPart(app, DIALOGS[name](), ({ open }) => open(app));

/**
 * @param {App} app
 * @param {Board} board
 */
export function loadPartsOnDemand(app, board) {
  for (const name of /** @type {const} */ (["new-game", "share", "recent", "puzzles"]))
    app.part(name).addEventListener("click", () => openDialog(app, name));

  /** @type {(isWanted: () => unknown, load: () => Promise<{ wire(app: App, board: Board): void }>) => void} */
  const when = (isWanted, load) => {
    const stop = app.listen(() => {
      if (!isWanted()) return;
      stop();
      // The board shows first.
      setTimeout(() => withPart(app, load(), ({ wire }) => wire(app, board)));
    });
  };
  const review = () => app.sight.review;
  const puzzle = () => app.sight.puzzle;
  when(review, () => import("./screens/review.js"));
  when(puzzle, () => import("./screens/puzzle.js"));
  when(
    () => app.sight.hasComputer || app.sight.hints || review() || puzzle(),
    () => import("./computer/work.js"),
  );
  when(
    () => true,
    () => import("./offline.js"),
  );
}
