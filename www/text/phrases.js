// Which message describes a game.
/** @import { Level, Problem, Settings, State } from "../../upfour_page.js" */
import { list, playerName, say } from "./say.js";

/** @param {Settings} settings */
const lineLength = ({ connect }) => (connect === 4 ? say("four") : connect);

/** @param {Settings} settings */
export const twist = (settings) => say(`twist.${settings.rules}`, { connect: lineLength(settings) });

/**
 * @param {Level} level
 * @param {boolean} solved Whether the top level is flawless in the game.
 */
export const levelName = (level, solved) => say(`level.${level === "perfect" && !solved ? "master" : level}`);

/** @param {State} state */
export function headline({ turn, winner, drawReason }) {
  if (winner) return say("status.won", { player: playerName(winner) });
  return drawReason ? say(`status.${drawReason}`) : say("status.turn", { player: playerName(turn) });
}

/** @param {State} state */
function opening({ lineFits, settings, seats, turn }) {
  if (!lineFits) return say("detail.no-line-fits", { ...settings });
  if (seats[turn - 1] !== "human") return say("detail.computer-begins");
  const isAlone = seats.filter((seat) => seat === "human").length === 1;
  return isAlone ? say("detail.begin-as", { player: playerName(turn) }) : say("detail.begin");
}

/**
 * The last move, and how it decided the game.
 * @param {State} state
 */
export function detail(state) {
  const { lastMove, lines, settings, winner } = state;
  if (!lastMove) return opening(state);
  const { player: mover, ejected } = lastMove;
  const owners = [...new Set(lines.map((line) => line.player))].sort();
  if (owners.length > 1) {
    const names = settings.players === 2 ? say("detail.both") : list(owners.map(playerName));
    const values = { owners: names, connect: lineLength(settings) };
    if (!winner) return say("detail.tie-drawn", values);
    if (winner === mover) return say("detail.tie-pusher-wins", values);
    return say(owners.includes(mover) ? "detail.tie-pusher-loses" : "detail.tie-next-wins", values);
  }
  const values = { player: playerName(mover), column: lastMove.column + 1 };
  if (winner && winner !== mover) return say("detail.handover", { ...values, winner: playerName(winner) });
  if (!ejected) return say(`detail.${settings.rules}`, values);
  return say(ejected === mover ? "detail.ejected-own" : "detail.ejected", {
    ...values,
    owner: playerName(ejected),
  });
}

/**
 * @param {Problem} problem
 * @returns {string}
 */
export function explain(problem) {
  /** @type {Record<string, unknown>} */
  const values = { ...problem };
  if ("cause" in problem) values.cause = explain(problem.cause);
  if ("player" in problem) values.player = playerName(problem.player);
  if ("setting" in problem) values.setting = say(`setting.${problem.setting}`);
  if ("choices" in problem) values.choices = list(problem.choices, "disjunction");
  return say(
    "canBeOff" in problem && problem.canBeOff ? "problem.wrong-count" : `problem.${problem.reason}`,
    values,
  );
}
