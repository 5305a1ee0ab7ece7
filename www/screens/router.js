// Shows the screen that the session's view names. Each has a twin in `src/session/screens`.
/** @import { ScreenView, Event as SessionEvent } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
/** @import { Board } from "../board/board.js" */
import { drawReport } from "../panels/report.js";
import { createScreen as createPlay } from "./play/index.js";

/** @typedef {ScreenView["kind"]} Kind */

/**
 * @template {Kind} K
 * @typedef {object} Screen
 * @property {(view: Extract<ScreenView, { kind: K }>, events: SessionEvent[]) => void} draw
 * @property {() => void} hide Called when another screen takes its place.
 */

/** @typedef {{ [K in Exclude<Kind, "play">]: () => Promise<{ createScreen(app: App, board: Board): Screen<K> }> }} Screens */

/**
 * @param {App} app
 * @param {Board} board
 * @param {Screens} loaders
 */
export function showScreens(app, board, loaders) {
  /** @type {Partial<{ [K in Kind]: Screen<K> | null }>} One that is on its way is null. */
  const screens = { play: createPlay(app, board) };
  /** @type {Kind | undefined} */
  let shown;

  /** @param {SessionEvent[]} events */
  function draw(events) {
    const { screen: view, depth } = app.view;
    const { kind } = view;
    if (shown && shown !== kind) screens[shown]?.hide();
    shown = kind;
    document.body.dataset.screen = kind;
    document.body.classList.toggle("over-game", depth > 0);
    const screen = /** @type {Screen<Kind> | null | undefined} */ (screens[kind]);
    if (screen) return screen.draw(view, events);
    if (kind !== "live" && kind !== "club") drawReport(app, board, events);
    if (screen === null || kind === "play") return;
    screens[kind] = null;
    loaders[kind]().then(({ createScreen }) => {
      Object.assign(screens, { [kind]: createScreen(app, board) });
      draw([]);
    }, app.reportMissingPart);
  }
  app.listen(draw);
  board.on("landed", () => draw([]));
}
