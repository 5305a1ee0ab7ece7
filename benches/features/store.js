// The page with few and with very many stored games.
import { instrument } from "./page.js";

const RUNS = 9;

/** Runs in the page: seeded games of 10 to 40 moves. Most are finished, and some have a second line. */
async function storeGames(count) {
  const { default: load, Game } = await import("./upfour.js");
  await load();
  let [seed, link] = [count, ""];
  const random = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let id = 0; id < count; id++) {
    const game = Game.fromLink("seats=human,casual");
    const length = id % 10 === 9 ? 2 * (3 + random(3)) : 40;
    while (game.state().moveCount < length && game.state().playable[0])
      game.drop(game.state().turn, random(7));
    const { winner, playable } = game.state();
    const result = playable[0] ? "" : `over result=counts:${winner}:${id}:rules=push-up&seats=human,casual`;
    const labels = `id=a${id} time=${1_790_000_000_000 + id} by-hand=1 ${result}`;
    link = game.link();
    localStorage.setItem(
      `upfour/record/a${id}`,
      `upfour 2\ngame ${labels} ${link}${id % 4 ? "" : " branch=2:123"}\nend\n`,
    );
    game.free();
  }
  return link;
}

/** The median times for each count of games. The runs take turns, and each opens the only tab. */
export async function timeStores(browser, address, counts) {
  const stores = [];
  for (const count of counts) {
    const context = await browser.newContext({ serviceWorkers: "block" });
    await context.addInitScript(instrument);
    const page = await context.newPage();
    await page.goto(address);
    stores.push({ context, link: await page.evaluate(storeGames, count), runs: {} });
    await page.close();
  }
  for (let run = 0; run < RUNS; run++) {
    for (const { context, link, runs } of stores) {
      for (const [name, fragment] of [
        ["start-up", ""],
        ["open a link", `#${link.slice(0, -2)}`],
      ]) {
        const page = await context.newPage();
        await page.goto(address + fragment, { waitUntil: "networkidle" });
        const times = { [name]: await page.evaluate(() => playable) };
        if (!fragment) {
          times["undo and redo"] = await page.evaluate(
            async () => (await timeOf("#undo")) + (await timeOf("#redo")),
          );
          times["the list"] = await page.evaluate(() => timeOf("#recent", () => element("dialog")?.open));
        }
        for (const [feature, time] of Object.entries(times)) runs[feature] = [...(runs[feature] ?? []), time];
        await page.close();
      }
    }
  }
  await Promise.all(stores.map(({ context }) => context.close()));
  const median = (times) => times.sort((a, b) => a - b)[RUNS >> 1];
  return Object.keys(stores[0].runs).map((feature) => [
    feature,
    stores.map(({ runs }) => median(runs[feature])),
  ]);
}
