/** @import { State } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { discPicture } from "../board/disc.js";
import { create, setAria, setText } from "../dom.js";
import { levelName, you } from "../text/phrases.js";
import { playerName, say } from "../text/say.js";

const DISC_PIXELS = 128;

/** @type {(player: number, title: string, smallPrint: string) => HTMLElement[]} The disc, the words and the wins. */
export const chipParts = (player, title, smallPrint) => [
  discPicture(player, DISC_PIXELS),
  create("span", {}, create("b", {}, title), create("small", {}, smallPrint)),
  create("strong", { "aria-hidden": "true" }),
];

/**
 * The score in words, for a screen reader.
 * @param {App} app
 * @param {number[]} score The draws, and then each player's wins.
 */
export function showScore(app, score, nameOf = playerName) {
  const [draws = 0, ...wins] = score;
  const drawn = draws ? [say("score.draws", { count: draws })] : [];
  const parts = wins.map((count, index) => say("score.wins", { player: nameOf(index + 1), count }));
  app.part("players").dataset.draws = String(drawn);
  setText(app.part("score"), [...parts, ...drawn].join(" · "));
  app.part("score").hidden = !score.some(Boolean);
}

/**
 * @param {App} app
 * @param {State} state
 * @param {number} player
 * @param {string} [given] The name that a live game has for them.
 */
function chip(app, state, player, given) {
  const [seat, colour] = [state.seats[player - 1], playerName(player)];
  const level = seat === "human" ? "" : levelName(seat, state.solved);
  const name = given || level || (player === you(state) ? say("you") : "");
  const content = chipParts(player, name || colour, name && colour);
  if (!level || !you(state)) return create("div", { className: "chip" }, ...content);
  const onclick = () => app.openDialog("ladder");
  return create(
    "button",
    { type: "button", className: "chip", title: say("ladder.open"), "aria-haspopup": "dialog", onclick },
    ...content,
  );
}

/**
 * Draws a chip for each player, with their name, level and wins.
 * @param {App} app
 * @param {{ score?: number[], names?: string[], winner?: number }} known What the board does not show.
 */
export function drawChips(app, { score = [], names = [], winner }) {
  const [row, { state }] = [app.part("players"), app.view];
  const seated = JSON.stringify([state.seats, state.solved, names]);
  if (row.dataset.seated !== seated) {
    row.dataset.seated = seated;
    row.replaceChildren(...state.seats.map((_, index) => chip(app, state, index + 1, names[index])));
  }
  const active = winner ?? (state.status === "drawn" ? 0 : state.winner || state.turn);
  for (const [index, element] of [...row.children].entries()) {
    setAria(element, "current", index + 1 === active);
    setText(element.children[2], String(score[index + 1] ?? ""));
  }
  showScore(app, score);
}
