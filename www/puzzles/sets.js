import puzzles from "./puzzles.json" with { type: "json" };

/** @typedef {(typeof puzzles)[number]} Puzzle */

const DAY = 24 * 60 * 60 * 1000;
/** A prime, so that the days visit every puzzle before any comes again. */
const DAILY_STRIDE = 7919;

function daily() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
  return puzzles[(day * DAILY_STRIDE) % puzzles.length];
}

/** The sets that the menu offers, by name. */
export const sets = () => ({
  daily: [daily()],
  "push-up": puzzles.filter(({ rules, theme }) => theme === "line" && rules === "push-up"),
  ejections: puzzles.filter(({ theme }) => theme === "ejection"),
  handovers: puzzles.filter(({ theme }) => theme === "handover"),
  classic: puzzles.filter(({ rules }) => rules === "classic"),
});

/** @param {string} link */
export const puzzleAt = (link) => puzzles.find((puzzle) => puzzle.link === link);
