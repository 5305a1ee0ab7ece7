/** @import { Line } from "../../upfour_page.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Context } from "./paint.js" */
import { unit } from "./motion.js";
import { look } from "./players.js";

/** In seconds. */
export const CELEBRATION = 1.7;
const PIECES = 90;

/** @param {number} seed A number from 0 to 1 that looks random, so that a frame needs no state. */
const scatter = (seed) => Math.abs(Math.sin(seed) * 9973) % 1;

/**
 * Paper that bursts from a winning line.
 * @param {Context} context
 * @param {Layout} layout
 * @param {Line} line
 * @param {number} time Since the burst.
 */
export function throwConfetti(context, layout, { player, cells }, time) {
  const colours = [look(player).colour, look(player).light, "#fff", "#8fa2ff"];
  const size = Math.max(layout.cell, 40 * layout.ratio);
  const flown = size * (1 - Math.exp(-3.5 * time));
  for (let piece = 1; piece <= PIECES; piece++) {
    const { row, column } = cells[piece % cells.length];
    const [angle, speed] = [Math.PI * scatter(piece), 1 + 3.5 * scatter(piece + 0.5)];
    context.save();
    context.translate(
      layout.x(column) + Math.cos(angle) * speed * flown,
      layout.y(row) - Math.sin(angle) * speed * flown + 0.9 * size * time ** 2,
    );
    context.rotate(piece + 2 * speed * time);
    Object.assign(context, {
      fillStyle: colours[(piece % 7) % 4],
      globalAlpha: unit(2 * (CELEBRATION - time)),
    });
    context.fillRect(0, 0, 0.17 * size, 0.11 * size * Math.cos(piece + 9 * time));
    context.restore();
  }
}
