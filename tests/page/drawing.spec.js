import { expect } from "@playwright/test";
import { button, expectCanvasToMatchCells, expectMoves, open, play, test } from "./player.js";

test.use({ reducedMotion: "no-preference" });

const picture = (page) => page.locator(".board canvas").evaluate((canvas) => canvas.toDataURL());

test("hovering previews a move and leaving takes the preview away", async ({ page }) => {
  await open(page, "moves=444444");
  await button(page, "Column 4").hover();
  await expectCanvasToMatchCells(page, "moves=4444444");
  await page.mouse.move(0, 0);
  await expectCanvasToMatchCells(page);
});

test("a move is animated, and then nothing is drawn", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page, "moves=444444");
  await page.clock.pauseAt(60_000);
  await page.keyboard.press("4");
  const frames = new Set();
  for (let step = 0; step < 5; step++) {
    await page.clock.runFor(150);
    frames.add(await picture(page));
  }
  expect(frames.size).toBe(5);

  await page.clock.runFor(1000);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.clearRect = () => {
      throw new Error("A frame was drawn at rest");
    };
  });
  await page.clock.runFor(2000);
});

for (const deviceScaleFactor of [0.75, 1, 1.5, 2, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 401, height: 701 } });
    test("the canvas has one pixel for each of the screen's", async ({ page }) => {
      await open(page);
      await play(page, "447");
      const [pixels, width] = await page
        .locator(".board canvas")
        .evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
      expect(width * deviceScaleFactor).toBeCloseTo(pixels, 0);
      await expectCanvasToMatchCells(page);
    });
  });
}

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });
  test("taps at the edges land, either way up @chromium", async ({ page }) => {
    await open(page);
    for (const size of [
      { width: 568, height: 320 },
      { width: 320, height: 568 },
    ]) {
      await page.setViewportSize(size);
      for (const name of ["Column 1", "Column 7", "Undo", "New game"]) {
        await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      }
      await button(page, "Column 1").tap();
      await button(page, "Column 7").tap();
      await expectCanvasToMatchCells(page);
    }
    await expectMoves(page, "1717");

    await page.setViewportSize({ width: 568, height: 320 });
    await play(page, "171");
    await expect(button(page, "Play again")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "New game")).toBeInViewport({ ratio: 1 });
  });
});

test.describe(() => {
  test.use({ deviceScaleFactor: 3, viewport: { width: 390, height: 740 } });
  test("scrolling a large board makes no canvas, and resizes none", async ({ page }) => {
    await open(page, "rows=200&cols=200&moves=100,101");
    const counts = await page.evaluate(async () => {
      const frames = () =>
        new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      await document.fonts.ready.then(frames);
      const counts = { sized: 0, drawn: 0 };
      const { set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, "width");
      const { clearRect } = CanvasRenderingContext2D.prototype;
      Object.defineProperty(HTMLCanvasElement.prototype, "width", {
        set(width) {
          set.call(this, width, counts.sized++);
        },
      });
      CanvasRenderingContext2D.prototype.clearRect = function (...values) {
        clearRect.apply(this, values, counts.drawn++);
      };
      for (let step = 0; step < 30; step++)
        await frames(document.querySelector(".scroller").scrollBy(7, -20));
      return counts;
    });
    expect(counts.drawn).toBeGreaterThan(30);
    expect(counts.sized).toBe(0);
  });
});

test("the board comes back when its lost canvas is restored", async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...values) {
      canvases.add(this);
      return getContext.apply(this, values);
    };
  });
  await open(page, "moves=4453");
  await expectCanvasToMatchCells(page);
  // As the browser does it: every canvas is blank, and hears of it.
  await page.evaluate(() => {
    const lost = [...canvases];
    for (const canvas of lost) canvas.width += 0;
    for (const canvas of lost) canvas.dispatchEvent(new Event("contextrestored"));
  });
  await expectCanvasToMatchCells(page);
});
