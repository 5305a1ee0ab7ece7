/** @import { Move } from "../../upfour.js" */
import { byId, create } from "../dom.js";
import { look } from "../players.js";

const list = byId("move-list", HTMLElement);

/**
 * @param {Move[]} moves
 * @param {number} earlier How many moves came before them.
 * @param {(number: number) => void} onPick
 */
export function listMoves(moves, earlier, onPick) {
  const items = moves.map(({ player, column }, index) => {
    const number = earlier + index + 1;
    const ariaLabel = `Move ${number}: ${look(player).name}, column ${column + 1}`;
    const onclick = () => onPick(number);
    const button = create("button", { type: "button", ariaLabel, onclick }, `${column + 1}`);
    button.style.setProperty("--disc", look(player).colour);
    return create("li", {}, button);
  });
  list.replaceChildren(...items);
}

/** @param {number} current The index of the move shown, or -1. */
export function markCurrent(current) {
  for (const [index, item] of [...list.children].entries()) item.ariaCurrent = String(index === current);
  list.children[current]?.scrollIntoView({ block: "nearest", inline: "center" });
}

/**
 * @param {number} index
 * @param {string} loss What the move threw away, in words.
 */
export function markMistake(index, loss) {
  const button = list.children[index].children[0];
  if (button.className === "mistake") return;
  button.className = "mistake";
  button.ariaLabel += `, ${loss}`;
}
