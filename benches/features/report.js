// Reads the JSON of `main.rs`, adds the facade's and the page's times, and prints a table for each interface.
import { json } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { RELEASE, serve } from "../../tests/page/server.js";
import { timeFacade } from "./facade.js";
import { timePage } from "./page.js";
import { timeStores } from "./store.js";

const FEATURES = "start-up,open,move,undo,frame,save,new game,hints,review,casual,perfect".split(",");

function inWords(milliseconds) {
  if (milliseconds === undefined) return "";
  const [unit, size] = [
    ["s", 1e3],
    ["ms", 1],
    ["µs", 1e-3],
  ].find(([, size]) => milliseconds >= 0.995 * size) ?? ["ns", 1e-6];
  return `${Number((milliseconds / size).toPrecision(2))} ${unit}`;
}

const games = await json(process.stdin);
const server = await serve(RELEASE, "/");
const address = `http://127.0.0.1:${server.address().port}/`;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const { name, link, times } of games) {
  console.error(`${name}: the facade and the page`);
  const blank = await browser.newPage();
  await blank.route(address, (route) => route.fulfill({ contentType: "text/html" }));
  await blank.goto(address);
  times.facade = await blank.evaluate(timeFacade, link);
  await blank.close();
  times.page = await timePage(browser, address, link);
}
console.error("stored games");
const stores = await timeStores(browser, address, [10, 10_000]);
await browser.close();
server.close();

const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);
for (const face of ["Rust", "tool", "facade", "page"]) {
  printRow([face, ...games.map(({ name }) => name)]);
  printRow(Array(games.length + 1).fill("---"));
  for (const feature of FEATURES) {
    const cells = games.map(({ times }) => inWords(times[face][feature]));
    if (cells.some(Boolean)) printRow([feature, ...cells]);
  }
  console.log();
}
printRow(["stored games", "10", "10,000", "ratio"]);
printRow(Array(4).fill("---"));
for (const [feature, [few, many]] of stores)
  printRow([feature, inWords(few), inWords(many), (many / few).toFixed(1)]);
