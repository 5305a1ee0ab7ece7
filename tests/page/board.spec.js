import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { buildSync } from "esbuild";
import { button, test } from "./player.js";

test.use({ reducedMotion: "no-preference" });

test("two boards share a page, hear only their own keys, and leave nothing behind", async ({ page }) => {
  const entryPoints = [fileURLToPath(new URL("../../www/board/board.js", import.meta.url))];
  const [{ text }] = buildSync({ entryPoints, bundle: true, format: "esm", write: false }).outputFiles;
  const body =
    '<link rel="icon" href="data:,"><link rel="stylesheet" href="www/style.css"><div></div><div></div>';
  await page.route("**/board.js", (route) => route.fulfill({ contentType: "text/javascript", body: text }));
  await page.route("**/two.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("two.html");
  await page.evaluate(async () => {
    const [{ Board }, { default: load, Game }] = await Promise.all(
      ["board.js", "upfour.js"].map((name) => import(new URL(name, location.href))),
    );
    await load();
    const { addEventListener } = EventTarget.prototype;
    window.lasting = [];
    EventTarget.prototype.addEventListener = function (type, listener, options) {
      if (!(this instanceof Element || this instanceof AbortSignal)) lasting.push(options?.signal);
      addEventListener.call(this, type, listener, options);
    };
    window.boards = [...document.querySelectorAll("div")].map((element, index) => {
      element.style.cssText = "height: 300px; grid-column: 1 / 3";
      const game = new Game({ cols: 4 + index });
      const position = () => ({ state: game.state(), cells: game.cells() });
      const board = new Board(element, { ...position(), preview: (column) => game.preview(column) });
      board.on("column", (column) =>
        board.set({ move: { effect: game.drop(game.state().turn, column) }, ...position() }),
      );
      return board;
    });
    EventTarget.prototype.addEventListener = addEventListener;
  });
  const [first, second] = [0, 1].map((index) => page.locator(".board").nth(index));
  await button(second, "Column 5").click();
  await page.keyboard.press("2");
  await expect(button(second, "Column 2")).toHaveAccessibleName("Column 2, 1 disc");
  await expect(button(first, "Column 2")).toHaveAccessibleName("Column 2, 0 discs");

  const ended = await page.evaluate(() => {
    for (const board of boards) board.destroy();
    return lasting.map((signal) => signal?.aborted);
  });
  expect(new Set(ended)).toEqual(new Set([true]));
  await expect(page.locator("body > div > *")).toHaveCount(0);
});
