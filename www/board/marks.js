/** @import { Effect, Move, State } from "../../upfour_page.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Context } from "./paint.js" */
import { say } from "../text/say.js";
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

/** @typedef {import("../../upfour_page.js").Sign} Sign */

/** @type {(context: Context, text: string, x: number, y: number, size: number, room: number) => void} */
function write(context, text, x, y, size, room) {
  const font = `700 ${size}px Outfit, sans-serif`;
  Object.assign(context, { fillStyle: "#fff", font, textAlign: "center", textBaseline: "middle" });
  context.fillText(text, x, y + 0.07 * size, room);
}

/** @type {(context: Context, layout: Layout, rows: number[]) => void} On the frame's left rim. */
export function numberRows(context, layout, rows) {
  const { cell, left } = layout;
  context.save();
  for (const row of rows)
    write(context, String(row + 1), left - 0.06 * cell, layout.y(row), 0.27 * cell, 0.26 * cell);
  context.restore();
}

/** @type {(context: Context, layout: Layout, sign: Sign, share: [number, number]) => void} An arc of a ring for each owner. */
function markThreat(context, layout, { row, column, kind, number }, [index, count]) {
  const [x, y, { cell }] = [layout.x(column), layout.y(row), layout];
  const [from, to] = [index, index + 1].map((part) => Math.PI * (0.5 + (2 * part) / count));
  context.beginPath();
  context.arc(x, y, (HOLE - 0.07) * cell, from, to);
  Object.assign(context, { strokeStyle: look(number).colour, lineWidth: 0.09 * cell });
  context.stroke();
  write(context, say(kind === "odd-threat" ? "threat.odd" : "threat.even"), x, y, 0.21 * cell, 0.52 * cell);
}

/** @type {(context: Context, layout: Layout, sign: Sign, share: [number, number]) => void} One arrowhead under the column, or two. */
function markPush(context, layout, { column, kind, number }, [index, count]) {
  const { cell, bottom } = layout;
  const [x, half] = [
    layout.x(column) + ((index + 0.5) / count - 0.5) * cell,
    (0.42 * cell) / Math.max(count, 1.5),
  ];
  context.beginPath();
  for (const top of kind === "any-push" ? [-0.12, 0.1] : [-0.05]) {
    context.moveTo(x, bottom + top * cell);
    context.lineTo(x + half, bottom + (top + 0.27) * cell);
    context.lineTo(x - half, bottom + (top + 0.27) * cell);
    context.closePath();
  }
  Object.assign(context, { fillStyle: look(number).colour, strokeStyle: "#0c1024", lineWidth: 0.06 * cell });
  context.stroke();
  context.fill();
}

/** @type {Partial<Record<Sign["kind"], typeof markPush>>} */
const THREATS = {
  "odd-threat": markThreat,
  "even-threat": markThreat,
  "own-push": markPush,
  "any-push": markPush,
};

/** @type {(context: Context, layout: Layout, sign: Sign, all: Sign[]) => void} */
export function markSign(context, layout, sign, all) {
  const { row, column, kind, number } = sign;
  const [x, y, { cell }] = [layout.x(column), layout.y(row), layout];
  const painter = THREATS[kind];
  context.save();
  if (painter) {
    const shared = all.filter((other) => other.row === row && other.column === column && THREATS[other.kind]);
    painter(context, layout, sign, [shared.indexOf(sign), shared.length]);
  } else if (kind === "number") {
    circle(context, x, y, 0.25 * cell);
    context.fillStyle = "#0c1024";
    context.fill();
    write(context, String(number), x, y, 0.3 * cell, 0.44 * cell);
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
