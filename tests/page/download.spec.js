import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { button, expectMoves, open, play, test } from "./player.js";
import { RELEASE } from "./server.js";

const gzipped = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(RELEASE, file || "index.html"))).length, 0);

for (const language of ["en", "fr"]) {
  test(`at most 120 KB comes before the board is playable in ${language} @chromium`, async ({
    page,
    baseURL,
  }) => {
    await page.addInitScript(() => {
      const observer = new MutationObserver(() => {
        if (document.querySelector(".columns button")) window.playableTime ??= performance.now();
      });
      observer.observe(document, { subtree: true, childList: true });
    });
    await page.goto(`./?lang=${language}`, { waitUntil: "networkidle" });
    const requested = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ startTime }) => startTime < playableTime)
        .map(({ name }) => name),
    );
    const files = [...new Set(requested)].map((address) => address.replace(baseURL, ""));
    const bytes = gzipped(["", ...files]);
    console.log(`${bytes} bytes before the board is playable`);
    expect(files).toContain("upfour_page_bg.wasm");
    expect(bytes).toBeLessThanOrEqual(120_000);
    const html = readFileSync(join(RELEASE, "index.html"), "utf8");
    // The page names all of it but the catalogue and its keys.
    expect(files.filter((file) => !html.includes(file))).toHaveLength(2);
  });
}

test("the whole site is at most 600 KB @chromium", () => {
  const paths = readdirSync(RELEASE, { recursive: true });
  const bytes = gzipped(paths.filter((path) => statSync(join(RELEASE, path)).isFile()));
  console.log(`${bytes} bytes in all`);
  expect(bytes).toBeLessThanOrEqual(600_000);
});

test("the board plays before the rest has come, and a button pressed meanwhile is heard", async ({
  page,
}) => {
  const held = new Promise((resolve) => page.route("**/www/setup-*.js", resolve));
  await open(page);
  await play(page, "45");
  await button(page, "Undo").click();
  await expectMoves(page, "4");
  await button(page, "New game").click();
  await (await held).continue();
  await expect(page.getByRole("dialog")).toBeVisible();
});
