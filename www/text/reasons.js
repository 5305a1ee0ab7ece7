// Which message says why a move was a mistake.
/** @import { Explanation } from "../../upfour_page.js" */
import { list, playerName, say } from "../text/say.js";

/** @param {Explanation} why */
export function reasonOf({ kind, missed, player, columns, row, moves, visible, better, refutation }) {
  const values = {
    player: playerName(player),
    column: columns[0] + 1,
    columns: list(columns.map((column) => String(column + 1))),
    row: Number(row) + 1,
    first: (missed ? better : refutation)[0] + 1,
    count: moves,
  };
  const frame = visible
    ? missed
      ? "why.missed"
      : "why.allowed"
    : missed
      ? "why.distant-win"
      : "why.distant";
  switch (kind) {
    case "new-threat": {
      const threat = say(row === null ? "threat.column" : "threat.cell", values);
      return say(missed ? "why.missed-threat" : "why.allowed-threat", { ...values, threat });
    }
    case "double-threat":
    case "stacked-threat":
    case "unstoppable-threat":
    case "no-safe-move":
    case "run-of-threats":
    case "prepared-attack":
    case "odd-threat":
    case "even-threat":
    case "waiting-threat":
      return say(frame, { ...values, idea: say(`idea.${kind}`, values) });
    default:
      return say(kind === "no-short-reason" && missed ? "why.long-win" : `why.${kind}`, values);
  }
}
