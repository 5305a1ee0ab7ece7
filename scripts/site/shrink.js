// The facade is most of what the board element loads. Stable Rust cannot leave out the code that words a panic.
import { execFileSync } from "node:child_process";

/** Functions that run only once a panic has begun. */
const PANICS =
  /::panicking::(?!set_hook|panic_count)|slice_error_fail|slice_index_fail|(unwrap|expect)_failed|panic_hook::hook/;
const FEATURES =
  "--enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int --enable-reference-types --enable-multivalue";
const FOR_SIZE =
  "--one-caller-inline-max-function-size 0 -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name";

/** @type {(options: string, files: string[], input?: string) => string} */
const wasmOpt = (options, files, input) =>
  execFileSync("wasm-opt", [...`${FEATURES} ${options}`.split(" "), ...files], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: "pipe",
  });

/** @param {string} wasm It has its functions' names. Every check stays, and one that fails traps at once. */
export function shrinkWasm(wasm) {
  const text = wasmOpt("--print", [wasm]).replace(/^( \(func .*)\n[\s\S]*?^ \)$/gm, (whole, head) =>
    PANICS.test(head) ? `${head} (unreachable))` : whole,
  );
  wasmOpt(FOR_SIZE, ["-", "-o", wasm], text);
}
