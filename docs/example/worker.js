// With a bundler, import from "upfour/search".
import load, { Computer } from "./node_modules/upfour/upfour_search.js";

// The listener is there before the wasm is, so no message is lost.
const ready = load().then(() => new Computer());

addEventListener("message", async ({ data: link }) => {
  postMessage((await ready).choose(link, Math.random(), 800));
});
