// The two builds, and seeded positions for them.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, , seedText = "1"] = process.argv.slice(2);

async function load(name) {
  const wasm = await import(pathToFileURL(`${folder}/${name}/upfour_search.js`));
  wasm.initSync({ module: readFileSync(`${folder}/${name}/upfour_search_bg.wasm`) });

  /** Runs `upfour solve`. Gives the seconds in all, and each line's verdict and seconds. */
  function solve(settings, options, lines) {
    const named = [...new URLSearchParams(settings)].map(([name, value]) => `--${name}=${value}`);
    const args = ["solve", "--stats", ...named, ...options.split(" ")];
    const start = performance.now();
    const run = spawnSync(`${folder}/${name}/upfour`, args, { input: lines.join("\n"), encoding: "utf8" });
    if (run.status !== 0) throw new Error(`${name} ${args.join(" ")}: ${run.error ?? run.stderr}`);
    const seconds = (performance.now() - start) / 1000;
    const answer = (line) => {
      const words = line.split(" ");
      const verdict = words.slice(1, -2).join(" ");
      return { verdict, isProved: !verdict.startsWith("unknown"), seconds: words.at(-1) / 1e6 };
    };
    return { seconds, answers: run.stdout.trim().split("\n").map(answer) };
  }
  return { wasm, solve };
}

export const [old, current] = [await load("old"), await load("new")];
export const seed = Number(seedText);

/** Whole numbers below a bound, in an order that depends only on the seed and `name`. */
export function randomFor(name) {
  const step = (state) => (state * 48271) % 2147483647;
  let state = [...`${seed} ${name}`].reduce((state, letter) => step(state + letter.codePointAt(0)) || 1, 1);
  return (bound) => {
    state = step(state);
    return Math.floor((state / 2147483647) * bound);
  };
}

/** Columns from 0, as `solve` and links take them. */
export const moveString = (columns) => columns.map((column) => column + 1).join(",") || "-";

/** Move strings of `plies` random moves, none of which ends the game or lets the next do so. */
export function positions(settings, plies, count) {
  const random = randomFor(`${settings} ${plies}`);
  const cols = Number(new URLSearchParams(settings).get("cols") ?? 7);
  const outcome = (columns) => {
    try {
      const game = current.wasm.Game.fromLink(`${settings}&moves=${moveString(columns)}`);
      const { status } = game.state();
      game.free();
      return status;
    } catch {
      return "refused";
    }
  };
  const isQuiet = (columns) =>
    outcome(columns) === "in-progress" &&
    Array.from({ length: cols }, (_, reply) => outcome([...columns, reply])).every((end) => end !== "won");
  return Array.from({ length: count }, () => {
    const columns = [];
    while (columns.length < plies) {
      columns.push(random(cols));
      if (!isQuiet(columns)) columns.splice(random(8) === 0 ? -2 : -1);
    }
    return moveString(columns);
  });
}

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

export function assertSame(where, a, b) {
  if (a !== b) throw new Error(`${where}: ${a} against ${b}`);
}

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
