// With a bundler, import from "upfour".
import load, { Game } from "./node_modules/upfour/upfour.js";

const [YOU, COMPUTER] = [1, 2];
const MARKS = ["", "X", "O"];

await load();
const game = new Game();
game.setSeats(["human", "strong"]);
const { rows, cols } = game.state().settings;

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
worker.addEventListener("message", ({ data: column }) => play(COMPUTER, column));

const buttons = Array.from({ length: cols }, (_, column) => {
  const button = document.createElement("button");
  button.setAttribute("aria-label", `Column ${column + 1}`);
  button.addEventListener("click", () => play(YOU, column));
  return button;
});
document.getElementById("board")?.append(...buttons);
draw();

/**
 * @param {number} player
 * @param {number} column
 */
function play(player, column) {
  game.drop(player, column);
  draw();
  const { status, turn } = game.state();
  if (status === "in-progress" && turn === COMPUTER) worker.postMessage(game.link());
}

function draw() {
  const [cells, { status, turn, winner, playable }] = [game.cells(), game.state()];
  for (const [column, button] of buttons.entries()) {
    const discs = Array.from({ length: rows }, (_, row) => {
      const mark = MARKS[cells[row * cols + column]];
      return Object.assign(document.createElement("span"), { className: mark, textContent: mark });
    });
    button.replaceChildren(...discs);
    button.disabled = turn !== YOU || !playable[column];
  }
  let words = turn === YOU ? "Your turn: push a column." : "The computer is thinking…";
  if (status === "won") words = winner === YOU ? "You win." : "The computer wins.";
  if (status === "drawn") words = "Draw.";
  document.getElementById("status")?.replaceChildren(words);
}
