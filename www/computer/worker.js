/** @import { Request } from "./client.js" */
import loadSearch, { Computer } from "../../upfour_search.js";

loadSearch().then(
  () => {
    const computer = new Computer();
    addEventListener("message", (/** @type {MessageEvent<Request>} */ { data: { method, values } }) => {
      try {
        postMessage({ result: Reflect.apply(computer[method], computer, values) });
      } catch (error) {
        // A refusal has a code, and leaves the computer as it was.
        postMessage({ failure: error instanceof Error && "code" in error ? "refused" : "crashed" });
      }
    });
    postMessage({ isReady: true });
  },
  () => postMessage({ failure: "unloaded" }),
);
