import { expect } from "@playwright/test";
import { button, expectCanvasToMatchCells, open, test } from "./player.js";

test.use({ reducedMotion: "no-preference" });

/** Runs in the page: seeded inputs, with a frame now and then. */
async function storm({ seed, count }) {
  const random = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const click = (selector) => document.querySelector(selector).click();
  for (let input = 0; input < count; input++) {
    const roll = random(100);
    if (roll < 66) click(`.columns button:nth-child(${1 + random(7)})`);
    else if (roll < 95) click(roll < 83 ? "#undo" : "#redo");
    else if (roll < 98) click("#hints");
    else {
      click("#new-game");
      while (!document.querySelector("dialog")) await new Promise(requestAnimationFrame);
      for (const selector of [`.cards button:nth-child(${1 + random(3)})`, "dialog .primary"])
        click(selector);
    }
    if (input % 20 === 0) await new Promise(requestAnimationFrame);
  }
}

test("5,000 random inputs bring no error, no growth and no stale canvas @chromium", async ({
  page,
  context,
}) => {
  test.setTimeout(240_000);
  const devtools = await context.newCDPSession(page);
  async function memory() {
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(
      async () => (await (await import("./upfour_page.js")).default()).memory.buffer.byteLength,
    );
    return usedSize + wasm;
  }

  await open(page);
  let settled;
  for (let round = 1; round <= 20; round++) {
    await page.evaluate(storm, { seed: 7919 * round, count: 250 });
    await page.setViewportSize({ width: 320 + ((round * 397) % 900), height: 420 + ((round * 211) % 400) });
    // Reloads come early, so that they cannot hide a leak.
    if (round <= 4) await page.reload();
    await expect(button(page, "Column 1")).toBeAttached();
    if (round === 8) settled = await memory();
  }
  expect((await memory()) - settled).toBeLessThan(750_000);
  await expect(page.getByRole("alert")).toBeHidden();
  await expectCanvasToMatchCells(page);
});
