// The session's wasm comes in two halves. The first screen needs only the first.
import loadFirstHalf from "../upfour_page.js";

export const engine = loadFirstHalf();

/** @type {Promise<unknown> | undefined} */
let secondHalf;

async function loadSecondHalf() {
  const response = await fetch(String(document.body.dataset.secondHalf));
  const module = await WebAssembly.compile(await response.arrayBuffer());
  const primary = /** @type {WebAssembly.ModuleImports} */ (/** @type {unknown} */ (await engine));
  await WebAssembly.instantiate(module, { primary });
}

/** After a failure, the next call tries again. */
export function wholeEngine() {
  secondHalf ??= loadSecondHalf().catch((error) => {
    secondHalf = undefined;
    throw error;
  });
  return secondHalf;
}
