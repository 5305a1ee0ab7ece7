/** @import { App } from "../app.js" */
import { Board } from "../board/board.js";

/** @param {App} app */
export function showBoard(app) {
  const board = new Board(app.part("board"), {
    state: app.view.state,
    cells: app.cells,
    keys: window,
    preview: (column) => app.session.preview(column),
  });
  board.on("column", (column) => app.send({ move: { after: app.view.state.moveCount, column } }));
  app.listen((events) => {
    const isNewGame = events.some(({ kind }) => kind === "opened");
    const move = events.findLast((event) => event.kind === "moved");
    if (isNewGame || move || events.some(({ kind }) => kind === "changed"))
      board.set({ state: app.view.state, cells: app.cells, isNewGame, move });
    const { allowed, signs, showsThreats, state } = app.view;
    board.set({
      isWaiting: allowed.play,
      signs,
      numbersRows: showsThreats && state.settings.rules === "classic",
    });
  });
  return board;
}
