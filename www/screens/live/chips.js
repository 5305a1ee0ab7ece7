/** @import { LiveView } from "../../../upfour_page.js" */
import { create, setAria, setText } from "../../dom.js";
import { chipParts } from "../../panels/players.js";
import { clockText } from "../../text/live.js";
import { playerName, say } from "../../text/say.js";

const LOW_TIME = 10_000;

/**
 * A chip for each side, with its name, its clock and its wins.
 * @param {HTMLElement} row
 * @param {LiveView} live
 * @param {number} turn
 */
export function drawChips(row, { sides, me, draws, ending, stage }, turn) {
  const seated = JSON.stringify([me, stage, sides.map(({ name, isSeated }) => [name, isSeated])]);
  if (row.dataset.seated !== seated) {
    row.dataset.seated = seated;
    const chips = sides.map(({ name, isSeated }, index) => {
      const [side, colour] = [index + 1, playerName(index + 1)];
      const title =
        name || (side === me ? say("you") : isSeated || stage === "invited" ? "" : say("live.free-seat"));
      const small = side === me && name ? say("live.you-are", { colour }) : colour;
      const clock = create("time", { role: "timer" });
      return create(
        "div",
        { className: "chip live" },
        ...chipParts(side, title || colour, title && small),
        clock,
      );
    });
    row.replaceChildren(...chips);
  }
  const hasScore = draws || sides.some(({ wins }) => wins);
  for (const [index, { time, wins, isAway }] of sides.entries()) {
    const chip = row.children[index];
    setAria(chip, "current", stage !== "invited" && index + 1 === (ending?.winner ?? turn));
    chip.classList.toggle("away", isAway);
    chip.classList.toggle("low", time !== null && time < LOW_TIME);
    setText(chip.children[2], hasScore ? String(wins) : "");
    setText(chip.children[3], time === null ? "" : clockText(time));
  }
}
