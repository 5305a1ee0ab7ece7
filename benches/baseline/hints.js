// The part that times the worker's wasm.
import { assertSame, current, moveString, old, randomFor, row, sum } from "./sides.js";

const PLIES = 12;

/** A player who sees a loss within this many plies coming plays any other column. */
const FORESIGHT = 8;

/** The milliseconds of the old and the new hints after each of a game's first moves. */
function play(settings, random) {
  const computers = [old, current].map(({ wasm }) => new wasm.Computer());
  const [columns, times] = [[], []];
  while (columns.length < PLIES) {
    const link = `${settings}&moves=${moveString(columns)}`;
    const [before, now] = computers.map((computer) => {
      const start = performance.now();
      const hints = computer.hints(link, Infinity);
      return { hints, time: performance.now() - start };
    });
    assertSame(link, ...[before, now].map(({ hints }) => hints.map((hint) => hint?.outlook).join()));
    times.push([before.time, now.time]);
    const goesOn = (hint) =>
      hint && hint.plies !== 1 && !(hint.verdict === "loss" && hint.plies <= FORESIGHT);
    const choices = [...now.hints.keys()].filter((column) => goesOn(now.hints[column]));
    if (choices.length === 0) break;
    columns.push(choices[random(choices.length)]);
  }
  for (const computer of computers) computer.free();
  return times;
}

export const hintsUnder = (settings, games) => () => {
  row("rules", "hints", "slowest before, ms", "now", "ratio", "mean before, ms", "now", "ratio");
  const random = randomFor(settings);
  const times = Array.from({ length: games }, () => play(settings, random)).flat();
  const cells = [(all) => Math.max(...all), (all) => sum(all) / all.length].flatMap((summarise) => {
    const [a, b] = [0, 1].map((side) => summarise(times.map((pair) => pair[side])));
    return [a.toFixed(0), b.toFixed(0), (a / b).toFixed(1)];
  });
  row(settings, times.length, ...cells);
};
