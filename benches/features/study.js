// Times a study of 10,000 moves, and the review of a full classic game from cold.
// `node benches/features/study.js FOLDER` reviews on another built site too, in turn with this one.
import { chromium } from "@playwright/test";
import { RELEASE, serve } from "../../tests/page/server.js";
import { instrument } from "./page.js";

const FULL_GAMES = [
  "722623473351621411176545664773272134655543",
  "516114623326637336541244475524775223116775",
];
const [LINES, LINE_LENGTH, ROUNDS] = [500, 20, 3];

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const sites = await Promise.all([RELEASE, ...process.argv.slice(2)].map((folder) => serve(folder, "/")));

async function visit(site, fragment, measure) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  await context.addInitScript(instrument);
  const page = await context.newPage();
  await page.goto(`http://127.0.0.1:${site.address().port}/#${fragment}`, { waitUntil: "networkidle" });
  const times = await page.evaluate(measure);
  await context.close();
  return times;
}

const timeReview = () =>
  timeOf("#review", () => element("#graph progress")?.hidden && element("#move-list button"));
for (const moves of FULL_GAMES) {
  const times = sites.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, site] of sites.entries())
      times[index].push(Math.round(await visit(site, `rules=classic&moves=${moves}`, timeReview)));
  console.log(
    `review of ${moves}, ms on each site:`,
    times.map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1]),
  );
}

async function timeStudy() {
  const time = async (act) => {
    const times = [];
    for (let round = 0; round < 21; round++) {
      await rest(60);
      const start = performance.now();
      act(round);
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return Math.round(10 * median(times)) / 10;
  };
  const comment = element(".notes textarea");
  return {
    open: Math.round(await playable),
    step: await time((round) => element(round % 2 ? "#redo" : "#undo").click()),
    "new move": await time((round) => element(`.columns button:nth-child(${1 + (round % 9)})`).click()),
    "typed letter": await time(() => {
      comment.value += "a";
      comment.dispatchEvent(new Event("input"));
    }),
  };
}
let seed = 1;
const random = (limit) => {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
};
const line = () => Array.from({ length: LINE_LENGTH }, () => 1 + random(9)).join("");
const branches = Array.from(
  { length: LINES },
  (_, index) => `branch=${random((index + 1) * LINE_LENGTH)}:${line()}&`,
);
const study = `review=5000&${branches.join("")}rows=30&cols=9&connect=30&repetitions=0&moves=${line()}`;
console.log("a study of 10,000 moves, ms:", await visit(sites[0], study, timeStudy));

await browser.close();
for (const site of sites) site.close();
