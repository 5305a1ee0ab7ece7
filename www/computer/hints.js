/** @import { Hint } from "../../upfour_search.js" */
/** @import { Session } from "../session.js" */
/** @import { Client } from "./client.js" */
import { byId, create } from "../dom.js";

/** The milliseconds of each attempt. Verdicts show after every one, and other jobs get a turn. */
const ATTEMPTS = [40, 120, 300, 600, 600, 600, 900, 900, 900, 900, 900, 900];

/** @param {Hint} hint */
const chance = ({ outlook }) => `${Math.round(50 + 50 * outlook)}%`;

/** @param {Hint} hint */
export function hintInWords(hint) {
  if (hint.verdict === "estimate") return `about ${chance(hint)}`;
  return hint.verdict === "draw" ? "draw" : `${hint.verdict} in ${hint.moves}`;
}

/**
 * @param {Hint | null} hint
 * @param {number} column
 * @param {number} best The highest outlook.
 */
function label(hint, column, best) {
  if (!hint) return create("div", { id: `hint-${column}` });
  const [first, ...rest] = hintInWords(hint).split(" ");
  const className = hint.outlook === best ? `${hint.verdict} best` : hint.verdict;
  return create(
    "div",
    { id: `hint-${column}`, className },
    create("b", {}, first),
    rest.length ? ` ${rest.join(" ")}` : "",
  );
}

/**
 * The Hints toggle, and the verdict over each column.
 * @param {Session} session
 * @param {Client} client
 */
export function wireHints(session, client) {
  const [toggle, row] = [byId("hints", HTMLElement), byId("verdicts", HTMLElement)];
  let toggled = new AbortController();

  async function refresh() {
    row.replaceChildren();
    const isWanted = session.detour
      ? session.detour.allowsHints
      : !session.isComputersTurn || session.isPaused;
    if (toggle.ariaPressed !== "true" || session.isOver || !isWanted) return;
    const [signal, link] = [AbortSignal.any([session.signal, toggled.signal]), session.game.link()];
    for (const milliseconds of ATTEMPTS) {
      const hints = await client.ask(signal, "hints", link, milliseconds);
      const best = Math.max(...hints.map((hint) => hint?.outlook ?? -1));
      row.replaceChildren(...hints.map((hint, column) => label(hint, column, best)));
      if (!hints.some((hint) => hint?.verdict === "estimate")) return;
    }
  }

  toggle.addEventListener("click", () => {
    toggle.ariaPressed = String(toggle.ariaPressed !== "true");
    toggled.abort();
    toggled = new AbortController();
    refresh();
  });
  session.listen(refresh);
}
