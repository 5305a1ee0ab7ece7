// The parts that time the tool.
import { assertSame, current, moveString, old, positions, row, seed, sum } from "./sides.js";

/** A position that takes longer counts as taking this long. */
const PATIENCE = 5;

const classic = (rows, cols) => `rules=classic&rows=${rows}&cols=${cols}`;

/** Solves each position both ways in turn, and prints the mean times. */
function compare(settings, plies, count, ways) {
  const pairs = positions(settings, plies, count).map((moves) => {
    const solve = ([side, options]) => side.solve(settings, `${options} --seconds ${PATIENCE}`, [moves]);
    const [a, b] = ways.map((way) => solve(way).answers[0]);
    if (a.isProved && b.isProved) assertSame(`${settings}&moves=${moves}`, a.verdict, b.verdict);
    return [a, b];
  });
  const sides = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const [a, b] = sides.map((answers) => (1000 * sum(answers.map(({ seconds }) => seconds))) / count);
  const unproved = sides.map((answers) => answers.filter(({ isProved }) => !isProved).length);
  row(settings, plies, count, a.toFixed(1), b.toFixed(1), (a / b).toFixed(2), unproved.join(", "));
}

/** Each set is rows, columns, plies and a count. */
const oneThread = (sets) => () => {
  row("board", "plies", "positions", "before, ms", "now, ms", "ratio", "unproved");
  const ways = [old, current].map((side) => [side, "--cold --no-book"]);
  for (const [rows, cols, plies, count] of sets) compare(classic(rows, cols), plies, count, ways);
};

export const hard = oneThread([
  [6, 7, 5, 30],
  [5, 9, 9, 12],
  [6, 8, 10, 12],
  [7, 7, 10, 12],
  [7, 8, 17, 12],
  [6, 10, 23, 12],
]);

export const medium = oneThread([
  [6, 7, 10, 100],
  [5, 9, 15, 60],
  [6, 8, 16, 60],
  [7, 7, 16, 60],
  [7, 8, 23, 60],
  [6, 10, 29, 60],
  [8, 8, 31, 60],
]);

const THREADS = [1, 2].map((threads) => `--threads ${threads} --no-book`);

export function position() {
  row("board", "plies", "positions", "one thread, ms", "two, ms", "ratio", "unproved");
  const ways = THREADS.map((options) => [current, options]);
  compare(classic(6, 7), 3, 12, ways);
  compare(classic(7, 8), 15, 12, ways);
  compare("tie=pusher-loses", 1, 12, ways);
  compare("tie=pusher-loses&rows=7&cols=9", 2, 12, ways);
}

export function file() {
  row("board", "plies", "positions", "one thread, s", "two, s", "ratio");
  for (const [settings, plies, count] of [
    [classic(6, 7), 10, 400],
    [classic(7, 8), 25, 400],
    ["tie=pusher-loses", 5, 2000],
  ]) {
    const lines = positions(settings, plies, count);
    const runs = THREADS.map((options) => current.solve(settings, options, lines));
    assertSame(settings, ...runs.map(({ answers }) => answers.map(({ verdict }) => verdict).join()));
    const [a, b] = runs.map(({ seconds }) => seconds);
    row(settings, plies, count, a.toFixed(2), b.toFixed(2), (a / b).toFixed(2));
  }
}

/** How many of the first 24 positions of a game on 7 by 8 are proved within a second each. */
export function game() {
  const [settings, computer] = [classic(7, 8), new current.wasm.Computer()];
  const columns = [];
  const lines = Array.from({ length: 24 }, (_, ply) => {
    const moves = moveString(columns);
    columns.push(computer.choose(`${settings}&seats=expert,expert&moves=${moves}`, seed + ply, Infinity));
    return moves;
  });
  const proved = (side, options) =>
    side.solve(settings, `${options} --seconds 1`, lines).answers.filter(({ isProved }) => isProved).length;
  const inConversation = (moves) => current.solve(settings, "--threads 2 --seconds 1", [moves]).answers[0];
  row("moves", "before", "now", "now, two threads a position");
  const together = lines.filter((moves) => inConversation(moves).isProved).length;
  row(lines.at(-1), proved(old, "--cold"), proved(current, "--cold"), together);
}
