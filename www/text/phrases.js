// Which message describes a game.
/** @import { Hint, Level, Problem, Settings, State } from "../../upfour_page.js" */
import { list, playerName, say } from "./say.js";

/** @param {Settings} settings */
const lineLength = ({ connect }) => (connect === 4 ? say("four") : connect);

/**
 * @param {Level} level
 * @param {boolean} solved Whether the top level is flawless in the game.
 */
export const levelName = (level, solved) => say(`level.${level === "perfect" && !solved ? "master" : level}`);

/** @param {State} state The one person among computers, or 0. */
export function you({ seats }) {
  return seats.indexOf("human") === seats.lastIndexOf("human") ? seats.indexOf("human") + 1 : 0;
}

/** @param {State} state */
export function headline(state) {
  const { turn, winner, drawReason, settings } = state;
  if (drawReason) return say(`status.${drawReason}`);
  const [player, person] = [winner || turn, you(state)];
  const who = player === person ? "you" : person && settings.players === 2 ? "computer" : "named";
  return say(`status.${winner ? "won" : "turn"}.${who}`, { player: playerName(player) });
}

/** @param {State} state */
function opening({ lineFits, settings }) {
  if (!lineFits) return say("detail.no-line-fits", { ...settings });
  return say(`twist.${settings.rules}`, { connect: lineLength(settings) });
}

/** @param {Hint} hint An estimate's chance, which is never shown as a certainty. */
export const percentOf = ({ chance }) => Math.min(Math.max(Math.round(100 * chance), 1), 99);

/** @type {(hint: Hint, mover: number, settings: Settings) => number} 0 if nobody wins, or it is not known who. */
export function winnerOf({ verdict }, mover, { players }) {
  if (verdict === "win") return mover;
  return verdict === "loss" && players === 2 ? 3 - mover : 0;
}

/** @type {(hint: Hint, mover: number, settings: Settings) => string} */
export function verdictOf(hint, mover, settings) {
  const winner = winnerOf(hint, mover, settings);
  const values = { count: hint.moves, player: playerName(mover), winner: winner && playerName(winner) };
  if (hint.verdict === "estimate") return say("verdict.estimate", { ...values, percent: percentOf(hint) });
  return say(hint.verdict === "loss" && !winner ? "verdict.shared-loss" : `verdict.${hint.verdict}`, values);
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
