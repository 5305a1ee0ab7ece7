/** @import { Move, Seat, Settings, State } from "../upfour.js" */
import { look } from "./players.js";

const NUMBERS = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const list = new Intl.ListFormat("en-GB");

/** @param {number} number */
const spell = (number) => NUMBERS[number] ?? String(number);

/** @param {number} player */
const name = (player) => look(player).name;

/** @param {string} text */
export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Settings} settings */
export function twist({ rules, connect }) {
  const entry =
    rules === "push-up" ? "Discs enter from below and push the column up." : "Discs drop from above.";
  return `${entry} Line up ${spell(connect)}.`;
}

/** @param {Settings} settings */
export function variant({ rules, rows, cols, connect, players }) {
  const parts = [capitalise(rules), `${rows} by ${cols}`];
  if (connect !== 4) parts.push(`connect ${connect}`);
  if (players !== 2) parts.push(`${players} players`);
  return parts.join(", ");
}

/** @param {Settings} settings */
export const noLineFits = ({ rows, cols, connect }) =>
  `No line of ${connect} fits on ${rows} by ${cols}, so nobody can win.`;

/**
 * @param {Seat} seat
 * @param {boolean} solved Whether the top level is flawless under the settings.
 */
export function seatName(seat, solved) {
  if (seat === "human") return "Human";
  return `${seat === "perfect" && !solved ? "Master" : capitalise(seat)} computer`;
}

/** @param {State} state */
export function headline({ status, turn, winner, drawReason }) {
  if (status === "won") return `${name(winner)} wins`;
  if (!drawReason) return `${name(turn)}’s turn`;
  const reasons = {
    tie: "by tied lines",
    "full-board": "on a full board",
    repetition: "by repetition",
    "move-cap": "at the move cap",
  };
  return `Draw ${reasons[drawReason]}`;
}

/**
 * @param {Move} move
 * @param {Settings} settings
 */
function describeMove({ player, column, ejected }, { rules }) {
  const played = `${name(player)} ${rules === "push-up" ? "pushed" : "played"} column ${column + 1}`;
  if (!ejected) return played;
  return `${played}, ejecting ${ejected === player ? "their own" : `${name(ejected)}’s`} disc`;
}

/**
 * The last move, and how it decided the game.
 * @param {State} state
 */
export function detail({ lastMove, lines, settings, lineFits, winner, seats }) {
  if (!lineFits && !lastMove) return noLineFits(settings);
  if (!lastMove) {
    if (seats[0] !== "human") return "The computer begins.";
    return `${seats.lastIndexOf("human") === 0 ? `You are ${name(1)}, against the computer. ` : ""}Pick a column to begin.`;
  }
  const owners = [...new Set(lines.map((line) => line.player))].sort();
  const pusher = name(lastMove.player);
  if (owners.length > 1) {
    const made = `${pusher}’s push made lines for ${owners.length === 2 ? "both " : ""}${list.format(owners.map(name))}.`;
    if (!winner) return made;
    if (winner === lastMove.player) return `${made} The pusher takes a tie.`;
    return `${made} ${owners.includes(lastMove.player) ? "The pusher loses a tie." : "The next in turn takes a tie."}`;
  }
  if (winner && winner !== lastMove.player)
    return `${pusher}’s push completed ${name(winner)}’s line, and handed over the game.`;
  return `${describeMove(lastMove, settings)}.`;
}
