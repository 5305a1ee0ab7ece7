import { byId } from "../dom.js";

/**
 * Draws who was winning: up for the first player, down for the others.
 * @param {(number | undefined)[]} outlooks After each move, from -1 to 1, where it is known.
 */
export function drawGraph(outlooks) {
  const x = (/** @type {number} */ moveCount) => (100 * moveCount) / outlooks.length;
  const points = outlooks.flatMap((outlook, index) =>
    outlook === undefined ? [] : [[x(index + 1), -outlook]],
  );
  const start = outlooks[0] === undefined ? (points[0]?.[0] ?? 100) : 0;
  byId("graph-area", SVGElement).setAttribute("points", [[start, 0], ...points, [100, 0]].join(" "));
}
