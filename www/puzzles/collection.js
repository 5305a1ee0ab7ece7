/** @import { App } from "../app.js" */
import puzzles from "./puzzles.json" with { type: "json" };

let isTold = false;

/** @param {App} app Its session rates the player, and picks the puzzles. */
export function tellOfPuzzles(app) {
  if (isTold) return;
  isTold = true;
  app.send({ usePuzzles: puzzles });
}
