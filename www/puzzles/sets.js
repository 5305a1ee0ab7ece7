/** @import { Session } from "../../upfour_page.js" */
import puzzles from "./puzzles.json" with { type: "json" };

/** @typedef {(typeof puzzles)[number]} Puzzle */

/** The sets that can be browsed, by name. */
export const SETS = {
  "push-up": puzzles.filter(({ rules, theme }) => theme === "line" && rules === "push-up"),
  ejections: puzzles.filter(({ theme }) => theme === "ejection"),
  handovers: puzzles.filter(({ theme }) => theme === "handover"),
  "no-copycats": puzzles.filter(({ theme }) => theme === "no-copycats"),
  classic: puzzles.filter(({ rules }) => rules === "classic"),
};

/** @param {string} link */
export const puzzleAt = (link) => puzzles.find((puzzle) => puzzle.link === link);

let isTold = false;

/** @param {Session} session It rates the player, and picks the daily puzzle and the next rated one. */
export function progressOf(session) {
  if (!isTold) session.usePuzzles(puzzles);
  isTold = true;
  return session.progress();
}
