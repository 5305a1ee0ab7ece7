/** @import { Request } from "./client.js" */
import loadSearch, { Computer } from "../../upfour_search.js";

// The listener is there before the wasm is, so no message is lost.
const ready = loadSearch().then(() => new Computer());
// A failure to load may come before any job, and is reported as the answer to the first.
ready.catch(() => {});

addEventListener("message", async (/** @type {MessageEvent<Request>} */ { data: { method, values } }) => {
  try {
    const computer = await ready;
    postMessage({ result: Reflect.apply(computer[method], computer, values) });
  } catch (error) {
    postMessage({ problem: error instanceof Error ? error.message : String(error) });
  }
});
