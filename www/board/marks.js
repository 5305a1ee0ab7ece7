/** @import { Effect, Line, Move } from "../../upfour_page.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Context } from "./paint.js" */
import { HOLE } from "./frame.js";
import { circle } from "./paint.js";
import { look } from "./players.js";

/**
 * A ring around the disc that was played last.
 * @param {Context} context
 * @param {Layout} layout
 * @param {Move} move
 */
export function markLastMove(context, layout, { row, column }) {
  circle(context, layout.x(column), layout.y(row), (HOLE + 0.02) * layout.cell);
  Object.assign(context, { strokeStyle: "#fff", lineWidth: 0.045 * layout.cell });
  context.stroke();
}

/**
 * Shows a column as a move would leave it: a small disc in each cell that the move fills, and the
 * disc that would be ejected, crossed out above the rim.
 * @param {Context} context
 * @param {Layout} layout
 * @param {Effect} effect
 * @param {(player: number) => HTMLCanvasElement} disc
 */
export function markPreview(context, layout, { column, row, lifted, discs, ejected }, disc) {
  const { cell, rows } = layout;
  const x = layout.x(column);
  context.beginPath();
  context.roundRect(x - cell / 2, layout.top - 0.04 * cell, cell, (rows + 0.08) * cell, cell / 2);
  context.fillStyle = "#ffffff1f";
  context.fill();

  /** @type {(player: number, y: number, size: number) => void} */
  const badge = (player, y, size) => {
    circle(context, x, y, 0.52 * size);
    context.fillStyle = "#10153f";
    context.fill();
    context.drawImage(disc(player), x - size / 2, y - size / 2, size, size);
  };
  for (let at = row; at <= row + lifted; at++) badge(discs[at], layout.y(at), 0.46 * cell);
  if (!ejected) return;

  Object.assign(context, { strokeStyle: "#fff", lineWidth: 0.045 * cell, lineCap: "round" });
  context.setLineDash([0.07 * cell, 0.1 * cell]);
  circle(context, x, layout.y(rows - 1), (HOLE + 0.02) * cell);
  context.stroke();
  context.setLineDash([]);
  const [y, reach] = [layout.top - 0.6 * cell, 0.2 * cell];
  badge(ejected, y, 0.6 * cell);
  circle(context, x, y, 0.29 * cell);
  context.moveTo(x - reach, y + reach);
  context.lineTo(x + reach, y - reach);
  context.stroke();
}

/**
 * Lights the lines, each from its first disc to its last.
 * @param {Context} context
 * @param {Layout} layout
 * @param {Line[]} lines
 * @param {number} progress From 0 to 1.
 */
export function markLines(context, layout, lines, progress) {
  const { cell } = layout;
  context.save();
  Object.assign(context, {
    strokeStyle: "#fff",
    lineCap: "round",
    shadowBlur: 0.35 * cell,
    globalAlpha: progress,
  });
  for (const { player, cells } of lines) {
    const points = cells.map(({ row, column }) => ({ x: layout.x(column), y: layout.y(row) }));
    const lit = points.slice(0, Math.ceil(progress * points.length));
    const radius = (HOLE + 0.02) * cell;
    context.beginPath();
    for (const [index, { x, y }] of lit.entries()) {
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
      const next = lit[index + 1];
      if (!next) continue;
      // The link runs between the rings and leaves the discs clear.
      const part = radius / Math.hypot(next.x - x, next.y - y);
      const [dx, dy] = [(next.x - x) * part, (next.y - y) * part];
      context.moveTo(x + dx, y + dy);
      context.lineTo(next.x - dx, next.y - dy);
    }
    Object.assign(context, { shadowColor: look(player).colour, lineWidth: 0.075 * cell });
    context.stroke();
  }
  context.restore();
}
