// The npm package's search has a `Game` of its own. The site's borrows the facade's, which it has anyway.
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { wasmOpt } from "./shrink.js";

/** A failure to load the facade shows when a `Game` is made. */
const SEARCH = `import loadFacade from "./upfour.js";
import loadComputer from "./upfour_computer.js";
export { Game } from "./upfour.js";
export { Computer, initSync } from "./upfour_computer.js";
export default async (source) => (await Promise.all([loadComputer(source), loadFacade().catch(() => {})]))[0];
`;

/** @param {string} site The page's worker loads `upfour_computer.js` alone. */
export function borrowGame(site) {
  const wasm = join(site, "upfour_search_bg.wasm");
  const text = wasmOpt("--print", [wasm]).replace(/^ \(export "(__wbg_)?game_.*\n/gm, "");
  wasmOpt("--remove-unused-module-elements", ["-", "-o", wasm], text);
  renameSync(join(site, "upfour_search.js"), join(site, "upfour_computer.js"));
  writeFileSync(join(site, "upfour_search.js"), SEARCH);
}
