// Makes each wasm as small as it can be. Stable Rust cannot leave out what words a panic, so this does.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Functions that run only once a panic has begun. */
const PANICS =
  /::panicking::(?!set_hook|panic_count)|slice_error_fail|slice_index_fail|(unwrap|expect)_failed|panic_hook::hook/;
const FEATURES =
  "--enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int --enable-reference-types --enable-multivalue";
const FOR_SIZE = "--one-caller-inline-max-function-size 0 -Oz";
const FLATTENED = `${FOR_SIZE} --flatten --rereloop -Oz -Oz`;

/** The board element has no room for panics' messages. The page's wasm keeps the names by which `split.js` cuts it. */
const BUILDS = [
  { name: "upfour", options: `--gufa --merge-similar-functions ${FLATTENED}`, keepsPanics: false },
  { name: "upfour_search", options: FOR_SIZE, keepsPanics: true },
  { name: "upfour_page", options: `-g --no-inline=*::later::later::* ${FLATTENED}`, keepsPanics: true },
];

/** @type {(options: string, files: string[], input?: string) => string} */
export const wasmOpt = (options, files, input) =>
  execFileSync("wasm-opt", [...`${FEATURES} ${options}`.split(" "), ...files], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: "pipe",
  });

/** @param {string} text A module. Every check stays, and one that fails traps at once. */
const withoutPanics = (text) =>
  text.replace(/^( \(func .*)\n[\s\S]*?^ \)$/gm, (whole, head) =>
    PANICS.test(head) ? `${head} (unreachable))` : whole,
  );

/** @param {string} text Only a panic would have named these source files. */
const withoutPaths = (text) =>
  text.replace(/(\/rustc?|cargo\/registry|src)\/[\w/.-]+\.rs(?=\\00)/g, (path) => "\\00".repeat(path.length));

/** Gives a function that numbers the imports in each text, as their hashes do not compress. */
function importNumberer() {
  /** @type {string[]} */
  const names = [];
  return (/** @type {string} */ text) =>
    text.replace(/\b__wbg_\w+_[0-9a-f]{16}\b/g, (name) => {
      if (!names.includes(name)) names.push(name);
      return `_${names.indexOf(name)}`;
    });
}

/** @param {string} site Each wasm in it has its functions' names. */
export function shrinkWasm(site) {
  for (const { name, options, keepsPanics } of BUILDS) {
    const [wasm, loader] = [`${name}_bg.wasm`, `${name}.js`].map((file) => join(site, file));
    const [numbered, text] = [importNumberer(), wasmOpt("--print", [wasm])];
    writeFileSync(loader, numbered(readFileSync(loader, "utf8")));
    const module = numbered(keepsPanics ? text : withoutPaths(withoutPanics(text)));
    wasmOpt(
      `${options} --reorder-functions-by-name --strip-producers --strip-target-features`,
      ["-", "-o", wasm],
      module,
    );
  }
}
