/** @import { App } from "../app.js" */
/** @import { Board } from "../board/board.js" */
import { wire as wireScreen } from "./screen.js";
import { wire as wireTransport } from "./transport.js";

/**
 * @param {App} app
 * @param {Board} board
 */
export function wire(app, board) {
  wireTransport(app);
  wireScreen(app, board);
}
