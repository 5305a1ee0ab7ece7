// Usage: node measure.js SITE [POSITIONS [SEED]]
import { chromium } from "@playwright/test";

const [site, count = "160", seed = "1"] = process.argv.slice(2);

/** Runs in the page. Returns each side's milliseconds for each position. */
async function measure({ count, seed }) {
  const load = async (side) => {
    const module = await import(`./${side}.js`);
    await module.default();
    return module.Solver.create();
  };
  const solvers = { ours: await load("ours"), peer: await load("peer") };
  const randomColumn = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 7;
  };
  const times = { ours: [], peer: [] };
  for (let index = 0; index < count; index++) {
    let moves = "";
    while (moves.length <= index % 16) {
      const column = randomColumn();
      if (solvers.ours.goes_on(moves + (column + 1))) moves += column + 1;
    }
    const answers = Object.entries(solvers).map(([side, solver]) => {
      solver.clear();
      const start = performance.now();
      const scores = solver.scores(moves).join();
      times[side].push(performance.now() - start);
      return scores;
    });
    if (answers[0] !== answers[1]) throw new Error(`${moves}: ${answers.join(" against ")}`);
  }
  return times;
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
await page.route("**", (route) => {
  const { pathname } = new URL(route.request().url());
  return route.fulfill(pathname === "/" ? { contentType: "text/html" } : { path: site + pathname });
});
await page.goto("http://localhost/");
const { ours, peer } = await page.evaluate(measure, { count: Number(count), seed: Number(seed) });
await browser.close();

const summaries = {
  mean: (times) => times.reduce((a, b) => a + b) / times.length,
  worst: (times) => Math.max(...times),
};
for (const [name, summarise] of Object.entries(summaries)) {
  const [a, b] = [ours, peer].map(summarise);
  console.log(`${name}: ${a.toFixed(1)} ms against ${b.toFixed(1)} ms, ratio ${(b / a).toFixed(1)}`);
}
