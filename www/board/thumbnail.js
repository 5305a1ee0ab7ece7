/** @import { Settings } from "../../upfour_page.js" */
import { circle, picture } from "./paint.js";
import { look } from "./players.js";

/**
 * A small picture of a board.
 * @param {Pick<Settings, "rows" | "cols">} size
 * @param {number[]} cells
 */
export function thumbnail({ rows, cols }, cells, pixels = 168) {
  const cell = pixels / (Math.max(rows, cols) + 0.5);
  const [left, bottom] = [(pixels - cols * cell) / 2, (pixels + rows * cell) / 2];
  const hasHoles = cell > 6;
  return picture(pixels, pixels, (context) => {
    context.roundRect(
      left - cell / 4,
      bottom - (rows + 0.25) * cell,
      (cols + 0.5) * cell,
      (rows + 0.5) * cell,
      cell / 2,
    );
    context.fillStyle = "#3a49c4";
    context.fill();
    for (const [index, player] of cells.entries()) {
      if (!player && !hasHoles) continue;
      const [x, y] = [left + ((index % cols) + 0.5) * cell, bottom - (Math.floor(index / cols) + 0.5) * cell];
      circle(context, x, y, hasHoles ? 0.42 * cell : Math.max(1, cell / 2));
      context.fillStyle = player ? look(player).colour : "#171d52";
      context.fill();
    }
  });
}
