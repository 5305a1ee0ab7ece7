/** @import { Effect, Move, State } from "../../upfour_page.js" */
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
 * Sets off a column that is shown as a move would leave it, with a dashed ring around the new disc.
 * @param {Context} context
 * @param {Layout} layout
 * @param {Effect} effect
 */
export function markPreview(context, layout, { column, row }) {
  const { cell, rows } = layout;
  context.save();
  context.beginPath();
  context.roundRect(
    layout.x(column) - cell / 2,
    layout.top - 0.06 * cell,
    cell,
    (rows + 0.12) * cell,
    cell / 2,
  );
  Object.assign(context, { fillStyle: "#ffffff24", strokeStyle: "#ffffffb0", lineWidth: 0.025 * cell });
  context.fill();
  context.stroke();
  Object.assign(context, { strokeStyle: "#fff", lineWidth: 0.06 * cell, lineCap: "round" });
  context.setLineDash([0.07 * cell, 0.135 * cell]);
  circle(context, layout.x(column), layout.y(row), (HOLE - 0.02) * cell);
  context.stroke();
  context.restore();
}

/**
 * A frame around the cell that is being read by keyboard.
 * @param {Context} context
 * @param {Layout} layout
 * @param {{ row: number, column: number }} place
 */
export function markCursor(context, layout, { row, column }) {
  const { cell, ratio } = layout;
  context.beginPath();
  context.roundRect(layout.x(column) - cell / 2, layout.y(row) - cell / 2, cell, cell, cell / 6);
  for (const [strokeStyle, width] of /** @type {const} */ ([
    ["#0c1024", 6],
    ["#fff", 3],
  ])) {
    Object.assign(context, { strokeStyle, lineWidth: width * ratio });
    context.stroke();
  }
}

/**
 * Lights the lines, each from its first disc to its last. One that did not win is only traced.
 * @param {Context} context
 * @param {Layout} layout
 * @param {State} state
 * @param {number} progress From 0 to 1.
 */
export function markLines(context, layout, { lines, winner }, progress) {
  const { cell } = layout;
  context.save();
  Object.assign(context, {
    strokeStyle: "#fff",
    lineCap: "round",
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
    const [glow, width, strength] = winner && player !== winner ? [0, 0.025, 0.7] : [0.45, 0.11, 1];
    const style = { shadowBlur: glow * cell, lineWidth: width * cell, globalAlpha: strength * progress };
    Object.assign(context, { shadowColor: look(player).colour, ...style });
    context.stroke();
  }
  context.restore();
}

/**
 * A cell that a player has marked, one that a reason is about, or the disc of a line's numbered move.
 * @typedef {{ row: number, column: number, kind: "marked" | "reason" | "number", number: number }} Sign
 */

/** @type {(context: Context, layout: Layout, sign: Sign) => void} */
export function markSign(context, layout, { row, column, kind, number }) {
  const [x, y, { cell }] = [layout.x(column), layout.y(row), layout];
  context.save();
  if (kind === "number") {
    circle(context, x, y, 0.25 * cell);
    context.fillStyle = "#0c1024";
    context.fill();
    const font = `700 ${0.3 * cell}px Outfit, sans-serif`;
    Object.assign(context, { fillStyle: "#fff", font, textAlign: "center", textBaseline: "middle" });
    context.fillText(String(number), x, y + 0.02 * cell, 0.44 * cell);
  } else {
    // They differ in shape as well as in colour.
    if (kind === "reason") circle(context, x, y, (HOLE + 0.01) * cell);
    else {
      context.beginPath();
      context.roundRect(x - 0.45 * cell, y - 0.45 * cell, 0.9 * cell, 0.9 * cell, cell / 6);
    }
    Object.assign(context, {
      strokeStyle: kind === "reason" ? "#f35cff" : "#5cf29a",
      lineWidth: 0.075 * cell,
    });
    context.stroke();
  }
  context.restore();
}
