import { readFile } from "node:fs/promises";
import load from "./upfour_search.js";

export * from "./upfour_search.js";

/** @type {typeof load} Node's `fetch` cannot read a file. */
export default (source) =>
  load(source ?? { module_or_path: readFile(new URL("upfour_search_bg.wasm", import.meta.url)) });
