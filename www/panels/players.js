/** @import { State } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { discPicture } from "../board/disc.js";
import { create, setAria, setText } from "../dom.js";
import { openDialog } from "../parts.js";
import { levelName, you } from "../text/phrases.js";
import { playerName, say } from "../text/say.js";

const DISC_PIXELS = 128;

/**
 * @param {App} app
 * @param {State} state
 * @param {number} player
 */
function chip(app, state, player) {
  const [seat, colour] = [state.seats[player - 1], playerName(player)];
  const level = seat === "human" ? "" : levelName(seat, state.solved);
  const name = level || (player === you(state) ? say("you") : "");
  const words = create("span", {}, create("b", {}, name || colour), create("small", {}, name && colour));
  const content = [discPicture(player, DISC_PIXELS), words, create("strong", { "aria-hidden": "true" })];
  if (!level || !you(state)) return create("div", { className: "chip" }, ...content);
  const onclick = () => openDialog(app, "ladder");
  return create(
    "button",
    { type: "button", className: "chip", title: say("ladder.open"), "aria-haspopup": "dialog", onclick },
    ...content,
  );
}

/**
 * @param {App} app
 * @returns {() => void} Draws a chip for each player, with their name, level and wins.
 */
export function playerChips(app) {
  const row = app.part("players");
  let seated = "";
  return () => {
    const { state, score } = app.sight;
    const [draws = 0, ...wins] = score;
    if (seated !== String([state.seats, state.solved])) {
      seated = String([state.seats, state.solved]);
      row.replaceChildren(...state.seats.map((_, index) => chip(app, state, index + 1)));
    }
    const active = state.status === "drawn" ? 0 : state.winner || state.turn;
    for (const [index, element] of [...row.children].entries()) {
      setAria(element, "current", index + 1 === active);
      setText(element.children[2], String(wins[index] ?? ""));
    }
    row.dataset.draws = draws ? say("score.draws", { count: draws }) : "";
    const parts = wins.map((count, index) => say("score.wins", { player: playerName(index + 1), count }));
    setText(app.part("score"), [...parts, ...(draws ? [row.dataset.draws] : [])].join(" · "));
    app.part("score").hidden = !score.some(Boolean);
  };
}
