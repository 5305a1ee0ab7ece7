/** @import { Layout } from "./layout.js" */
/** @import { Context, Theme } from "./paint.js" */
import { RIM } from "./layout.js";
import { circle, fade, picture } from "./paint.js";

/** The radius of a hole, in cells. */
export const HOLE = 0.41;

/**
 * Starts a path around the cells.
 * @param {Context} context
 * @param {Layout} layout
 * @param {number} margin In cells.
 */
function outline(context, { left, top, right, bottom, cell }, margin) {
  const gap = margin * cell;
  context.beginPath();
  context.roundRect(left - gap, top - gap, right - left + 2 * gap, bottom - top + 2 * gap, 0.24 * cell + gap);
}

/**
 * What lies behind the discs: the board's shadow and back, and the chutes.
 * @param {Context} context
 * @param {Layout} layout
 * @param {DOMRect} view
 * @param {Theme} theme
 */
export function paintBack(context, layout, view, { tray, soft, shadow, well }) {
  const { cell, bottom, pushes } = layout;
  Object.assign(context, {
    lineCap: "round",
    lineJoin: "round",
    fillStyle: tray,
    strokeStyle: soft,
    lineWidth: 0.045 * cell,
  });
  for (const column of pushes ? layout.columnsIn(view) : []) {
    const [x, y, radius] = [layout.x(column), layout.y(layout.slotRow), 0.47 * cell];
    context.beginPath();
    context.roundRect(x - radius, bottom, 2 * radius, y + radius - bottom, [0, 0, radius, radius]);
    context.fill();
    context.beginPath();
    context.moveTo(x - 0.13 * cell, y + 0.05 * cell);
    context.lineTo(x, y - 0.08 * cell);
    context.lineTo(x + 0.13 * cell, y + 0.05 * cell);
    context.stroke();
  }
  Object.assign(context, {
    shadowColor: shadow,
    shadowBlur: 0.25 * cell,
    shadowOffsetY: 0.08 * cell,
  });
  context.fillStyle = well;
  outline(context, layout, RIM - 0.02);
  context.fill();
}

/** @param {number} cell The pictures of one hole, and of its edge. */
export function holePictures(cell) {
  const hole = picture(cell, cell, (tile) => {
    circle(tile, cell / 2, cell / 2, HOLE * cell);
    tile.fill();
  });
  const bevel = picture(cell, cell, (tile) => {
    circle(tile, cell / 2, cell / 2, (HOLE + 0.012) * cell);
    Object.assign(tile, {
      lineWidth: 0.036 * cell,
      strokeStyle: fade(tile, 0, cell, "#151c6b", "#2d3aae", "#8d9bff"),
    });
    tile.stroke();
    // The plate's shadow on whatever is in the hole.
    const shade = tile.createRadialGradient(
      cell / 2,
      0.55 * cell,
      0.36 * cell,
      cell / 2,
      0.55 * cell,
      0.48 * cell,
    );
    shade.addColorStop(0, "#05072000");
    shade.addColorStop(1, "#05072070");
    circle(tile, cell / 2, cell / 2, HOLE * cell);
    tile.fillStyle = shade;
    tile.fill();
  });
  return [hole, bevel];
}

/**
 * The plate in front of the discs, with a hole for each cell.
 * @param {Context} context
 * @param {Layout} layout
 * @param {DOMRect} view
 * @param {HTMLCanvasElement[]} holes
 */
export function paintPlate(context, layout, view, [hole, bevel]) {
  const { left, top, right, bottom } = layout;
  outline(context, layout, RIM);
  context.fillStyle = fade(context, top, bottom, "#8493ff", "#3a49c4", "#1c2582");
  context.fill();
  outline(context, layout, RIM - 0.035);
  context.fillStyle = fade(context, top, bottom, "#4a5de8", "#2f3db5");
  context.fill();

  context.translate(left, top);
  for (const tile of [hole, bevel]) {
    context.globalCompositeOperation = tile === hole ? "destination-out" : "source-over";
    context.fillStyle = context.createPattern(tile, "repeat") ?? "";
    context.fillRect(0, 0, Math.min(right, view.right) - left, Math.min(bottom, view.bottom) - top);
  }
}
