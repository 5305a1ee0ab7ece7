// Cuts the page's wasm in two. `src/session/later.rs` marks the border.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BORDER = "::later::later::";
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue"].map(
  (name) => `--enable-${name}`,
);

/** @type {(tool: string, ...options: string[]) => string} */
const binaryen = (tool, ...options) =>
  execFileSync(tool, [...FEATURES, ...options], { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });

/** @param {string} wasm Gives the functions that its exports and its table reach without crossing the border. */
function firstHalf(wasm) {
  const graph = binaryen("wasm-opt", wasm, "--print-call-graph");
  /** @type {Map<string, string[]>} */
  const callees = new Map();
  for (const [, caller, callee] of graph.matchAll(/^ {2}"(.+)" -> "(.+)";/gm))
    callees.set(caller, [...(callees.get(caller) ?? []), callee]);
  const roots = graph.matchAll(/^ {2}"(.+)" \[style=("filled, rounded"|"filled", fillcolor="gray")/gm);
  const reached = new Set(Array.from(roots, ([, name]) => name));
  for (const name of reached)
    for (const callee of callees.get(name) ?? []) if (!callee.includes(BORDER)) reached.add(callee);
  return reached;
}

/**
 * Gives the name of the second half. That holds its hash, as it fits no other release's first half.
 * @param {string} site It has the whole wasm, with its functions' names, and is left with the two halves.
 */
export function splitWasm(site) {
  const [first, second, list] = ["upfour_page_bg.wasm", "upfour_later.wasm", "first-half.txt"].map((file) =>
    join(site, file),
  );
  writeFileSync(list, [...firstHalf(first)].join("\n"));
  const options = ["--no-placeholders", "--export-prefix=%", `--keep-funcs=@${list}`];
  binaryen("wasm-split", first, ...options, "-o1", first, "-o2", second);
  rmSync(list);
  const name = `www/later-${createHash("sha256").update(readFileSync(second)).digest("hex").slice(0, 8)}.wasm`;
  renameSync(second, join(site, name));
  return name;
}
