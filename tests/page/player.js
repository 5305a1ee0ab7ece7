// What a player does and sees.
import { test as base, expect } from "@playwright/test";

/** Every test also fails on an uncaught error or a missing file. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}\\b`) });
export const status = (page) => page.getByRole("status");
export const fragment = (page) => new URL(page.url()).hash.slice(1);

export async function open(page, link = "rules=push-up") {
  await page.goto(link ? `./#${link}` : "./");
  await expect(button(page, "Column 1")).toBeAttached();
}

export async function play(page, moves) {
  for (const column of moves) await button(page, `Column ${column}`).click();
}

export const expectMoves = (page, moves) =>
  expect.poll(() => new URLSearchParams(fragment(page)).get("moves") ?? "").toBe(moves);

/** The discs of a two-player game as the canvas shows them, and as the engine has them. */
function readBoard(page) {
  return page.evaluate(async () => {
    const { Game } = await import("./upfour.js");
    const { Layout } = await import("./www/board/layout.js");
    const game = Game.fromLink(location.hash);
    const canvas = document.getElementById("board");
    const layout = new Layout(game.state().settings, canvas.width, canvas.height, devicePixelRatio);
    const drawn = Array.from(game.cells(), (_, index) => {
      const [x, y] = [layout.x(index % layout.cols), layout.y(Math.floor(index / layout.cols))];
      const [red, green, blue] = canvas.getContext("2d").getImageData(x + 0.22 * layout.cell, y, 1, 1).data;
      if (red < blue) return 0;
      return green < 0.6 * red ? 1 : 2;
    });
    return { drawn: drawn.join(""), cells: game.cells().join("") };
  });
}

export const expectCanvasToMatchCells = (page) =>
  expect(async () => {
    const { drawn, cells } = await readBoard(page);
    expect(drawn).toBe(cells);
  }).toPass({ timeout: 15_000 });
