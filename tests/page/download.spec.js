import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import puzzles from "../../www/puzzles/puzzles.json" with { type: "json" };
import german from "../../www/text/languages/de.js";
import spanish from "../../www/text/languages/es.js";
import french from "../../www/text/languages/fr.js";
import japanese from "../../www/text/languages/ja.js";
import { notePlayableTime } from "./playable-time.js";
import { button, expectMoves, open, play, test } from "./player.js";
import { RELEASE } from "./server.js";

const read = (file) => readFileSync(join(RELEASE, file));
const allFiles = () => globSync("**/*.*", { cwd: RELEASE });

/** A text by which each late part is known, in whichever file it lands. */
const PARTS = {
  search: "upfour_search_bg.wasm",
  puzzles: puzzles.at(-1).link,
  de: german["play-again"],
  es: spanish["play-again"],
  fr: french["play-again"],
  ja: japanese["play-again"],
};

function partsIn(files) {
  const contents = files.map(read);
  return Object.keys(PARTS).filter((part) => contents.some((bytes) => bytes.includes(PARTS[part])));
}

test("the whole site is under 1.5 MB gzipped @chromium", () => {
  const sizes = allFiles().map((file) => gzipSync(read(file)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_500_000);
});

for (const [language, early] of Object.entries({ en: [], fr: ["fr"] })) {
  test(`in ${language}, the search, the puzzles and other languages wait for a playable board @chromium`, async ({
    page,
    baseURL,
  }) => {
    await page.addInitScript(notePlayableTime);
    await page.goto(`./?lang=${language}`, { waitUntil: "networkidle" });
    const requested = await page.evaluate(async () => {
      const time = await window.playableTime;
      return performance
        .getEntriesByType("resource")
        .filter(({ startTime }) => startTime < time)
        .map(({ name }) => name);
    });
    const files = requested.map((address) => address.replace(baseURL, ""));
    expect(partsIn(allFiles())).toEqual(Object.keys(PARTS));
    expect(partsIn(files)).toEqual(early);
    expect(files.filter((file) => /wasm$|worker/.test(file))).toEqual(["upfour_page_bg.wasm"]);
    // Whatever the page does not name costs a round trip more.
    expect(files.filter((file) => !read("index.html").includes(file))).toHaveLength(early.length);
  });
}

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
