/** @import { Hint, State } from "../../upfour_page.js" */
import { create } from "../dom.js";
import { percentOf, verdictOf, winnerOf } from "../text/phrases.js";
import { playerName, say } from "../text/say.js";
import { look } from "./players.js";

let boards = 0;

/**
 * @param {Hint} hint
 * @param {State} state
 */
function pill(hint, { turn, settings }) {
  const { verdict, moves: count } = hint;
  const winner = winnerOf(hint, turn, settings);
  const values = { count, percent: percentOf(hint) };
  const top = create("b", {}, winner ? playerName(winner) : say(`hint.${verdict}`, values));
  const element = create(
    "span",
    { className: `hint ${verdict}`, "data-short": say(`hint.${verdict}.short`, values) },
    top,
  );
  top.style.setProperty("--letters", String(top.textContent.length));
  if (count) element.append(create("span", {}, say("hint.moves", { count })));
  if (winner) element.style.setProperty("--disc", look(winner).colour);
  return element;
}

/** Under each column, its number and its hint. It stays in sight when a large board scrolls. */
export class Ruler {
  #prefix = `verdict-${boards++}`;
  #row = create("div", { className: "ruler", "aria-hidden": "true" });

  /** @param {HTMLElement} world */
  constructor(world) {
    world.append(this.#row);
  }

  /** @param {number} column The id of the words for its hint. */
  idOf = (column) => `${this.#prefix}-${column}`;

  /**
   * @param {State} state
   * @param {(Hint | null)[]} hints
   */
  show(state, hints) {
    const outlooks = hints.flatMap((hint) => hint?.outlook ?? []);
    // Where every move loses, the best is the longest defence. What most moves share is not marked.
    const highest = Math.max(...outlooks);
    const isRare = 2 * outlooks.filter((outlook) => outlook === highest).length <= outlooks.length + 1;
    const best = isRare ? highest : undefined;
    const cells = state.heights.map((_, column) => {
      const [cell, hint] = [create("div", {}, create("i", {}, String(column + 1))), hints[column]];
      if (!hint) return cell;
      const verdict = verdictOf(hint, state.turn, state.settings);
      cell.classList.toggle("best", hint.outlook === best);
      const words = hint.outlook === best ? say("hint.best", { verdict }) : verdict;
      cell.append(pill(hint, state), create("span", { id: this.idOf(column), hidden: true }, words));
      return cell;
    });
    this.#row.replaceChildren(...cells);
  }
}
