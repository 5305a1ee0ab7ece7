/** @import { Hint } from "../../upfour_page.js" */
import { create } from "../dom.js";
import { percentage, say } from "../text/say.js";

let boards = 0;

/** @param {Hint} hint */
function amount({ verdict, moves, outlook }) {
  if (verdict === "draw") return "";
  return ` ${verdict === "estimate" ? percentage((1 + outlook) / 2) : say("hint.moves", { count: moves })}`;
}

/** The hint beside each column. */
export class Verdicts {
  #prefix = `verdict-${boards++}`;
  #row = create("div", { className: "verdicts" });

  /** @param {HTMLElement} world */
  constructor(world) {
    world.append(this.#row);
  }

  /** @param {number} column */
  idOf = (column) => `${this.#prefix}-${column}`;

  /** @param {(Hint | null)[]} hints */
  show(hints) {
    const best = Math.max(...hints.map((hint) => hint?.outlook ?? -1));
    const labels = hints.map((hint, column) => {
      const id = this.idOf(column);
      if (!hint) return create("div", { id });
      const className = hint.outlook === best ? `${hint.verdict} best` : hint.verdict;
      return create("div", { id, className }, create("b", {}, say(`hint.${hint.verdict}`)), amount(hint));
    });
    this.#row.replaceChildren(...labels);
  }
}
