/** @import { StudyView } from "../../../upfour_page.js" */
import { look } from "../../board/players.js";
import { say } from "../../text/say.js";

/** A picture of who was likely to win: up for the first player, down for the others. */
export function createGraph() {
  const holder = document.createElement("div");
  holder.innerHTML = `<svg viewBox="0 -1 100 2" preserveAspectRatio="none" role="img">
    <linearGradient id="sides" gradientUnits="userSpaceOnUse" x2="0" y1="-1" y2="1">
      <stop offset="0.5" stop-color="${look(1).colour}"/><stop offset="0.5" stop-color="${look(2).colour}"/>
    </linearGradient>
    <polygon fill="url(#sides)"/><path d="M0 0H100" stroke="#aab2dd" vector-effect="non-scaling-stroke"/>
  </svg>`;
  const [element] = holder.children;
  element.setAttribute("aria-label", say("review.graph"));

  /** @param {StudyView} view */
  function draw({ graph }) {
    const points = graph.flatMap((chance, index) =>
      chance === null ? [] : [[(100 * (index + 1)) / graph.length, 1 - 2 * chance]],
    );
    const start = graph[0] === null ? (points[0]?.[0] ?? 100) : 0;
    element.querySelector("polygon")?.setAttribute("points", [[start, 0], ...points, [100, 0]].join(" "));
  }
  return { element, draw };
}
