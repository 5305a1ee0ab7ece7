// Usage: node replies.js SITE. Times the top level's replies through the page's own search wasm.
import { openSite } from "./site.js";

const GAMES = [
  ["rules=push-up", 30],
  ["rules=push-up&tie=pusher-loses", 30],
  ["rules=classic", 42],
  ["rules=classic&rows=7&cols=9", 8],
  ["rules=push-up&rows=8&cols=8&connect=5", 8],
  ["rules=push-up&rows=200&cols=200&connect=9&players=3", 8],
];

/** Runs in the page. The top level plays itself after two fixed moves. */
async function measure([settings, plies]) {
  const { default: load, Computer, Game } = await import("./upfour_search.js");
  const { memory } = await load();
  const [computer, game] = [new Computer(), Game.fromLink(`${settings}&moves=3,6`)];
  const times = [];
  while (times.length < plies && game.state().status === "in-progress") {
    const start = performance.now();
    game.drop(game.state().turn, computer.choose(game.link(), times.length, 800));
    times.push(performance.now() - start);
  }
  computer.free();
  const [mean, worst] = [times.reduce((a, b) => a + b) / times.length, Math.max(...times)].map(Math.round);
  return `${settings}: mean ${mean} ms, worst ${worst} ms, ${memory.buffer.byteLength >> 20} MiB`;
}

const { page, browser } = await openSite(process.argv[2]);
for (const game of GAMES) console.log(await page.evaluate(measure, game));
await browser.close();
