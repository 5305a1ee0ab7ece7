import { readFile } from "node:fs/promises";
import load from "./upfour.js";

export * from "./upfour.js";

/** @type {typeof load} Node's `fetch` cannot read a file. */
export default (source) =>
  load(source ?? { module_or_path: readFile(new URL("upfour_bg.wasm", import.meta.url)) });
