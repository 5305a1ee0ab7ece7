import { expect } from "@playwright/test";
import { button, expectCanvasToMatchCells, expectNoViolations, open, play, press, test } from "./player.js";

for (const colorScheme of ["dark", "light"]) {
  test(`axe finds nothing in any ${colorScheme} view${colorScheme === "light" ? " @chromium" : ""}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, "rules=classic&moves=4455671");
    await open(page, "rows=0");
    await button(page, "Hints").click();
    await button(page, "Review").click();
    await expect(page.locator("#review-note")).toContainText("Move 7 was a blunder");
    await expect(button(page, "Column 3")).toHaveAccessibleDescription(/in/);
    await expectNoViolations(page);
    await press(page, "Edit");
    await expectNoViolations(page);
    for (const name of ["Share", "Recent games", "New game", "Puzzles"]) {
      await button(page, name).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      if (name === "New game") await page.getByText("All settings").click();
      await expectNoViolations(page);
      if (name !== "Puzzles") await page.keyboard.press("Escape");
    }
    for (const names of [
      ["By theme"],
      ["Browse Win in one"],
      ["Puzzle 1"],
      ["New game", "Set up a position"],
      ["Back to my game", "Invite a friend"],
      ["Cancel", "Play the computer"],
      ["Casual"],
    ]) {
      await press(page, ...names);
      await page.waitForTimeout(200);
      await expectNoViolations(page);
    }
  });
}

test("the board can be read cell by cell", async ({ page }) => {
  await open(page, "moves=445");
  const readings = [
    ["ArrowUp", "Yellow, row 1, column 4"],
    ["ArrowUp", "Red, row 2, column 4"],
    ["ArrowRight", "Empty, row 2, column 5"],
  ];
  for (const [key, text] of readings) {
    await page.keyboard.press(key);
    await expect(page.locator(".reader")).toHaveText(text);
  }
});

test("every player has a shape of their own, whatever the colour", async ({ page }) => {
  await open(page, "players=8&cols=8");
  const shapes = [];
  for (const column of "12345678") {
    const shape = await page.locator(".chip[aria-current=true] canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(40, 40, 48, 48);
      const greys = Array.from(
        { length: 48 * 48 },
        (_, at) => 0.3 * data[4 * at] + 0.59 * data[4 * at + 1] + 0.11 * data[4 * at + 2],
      );
      return greys.map((grey) => grey < 0.75 * greys[0]);
    });
    shapes.push(shape);
    await play(page, column);
  }
  for (const [index, shape] of shapes.entries()) {
    for (const other of shapes.slice(0, index))
      expect(shape.filter((isInk, at) => isInk !== other[at]).length).toBeGreaterThan(160);
  }
});

test("with reduced motion and forced colours, a move shows at once @chromium", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce", forcedColors: "active" });
  await page.clock.install({ time: 0 });
  await open(page, "moves=44");
  await page.clock.pauseAt(60_000);
  await page.keyboard.press("4");
  await page.clock.runFor(20);
  await expectCanvasToMatchCells(page);
  await expect(button(page, "Column 4")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

test("a move makes a sound until muted, and the mute is remembered", async ({ page }) => {
  // The first move must sound without the rest of the page.
  await page.route("**/www/offline-*.js", (route) => route.abort());
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await open(page);
  await play(page, "4");
  expect(await page.evaluate(() => window.tones)).toBe(1);
  await button(page, "Mute").click();
  await page.reload();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await play(page, "4");
  expect(await page.evaluate(() => window.tones)).toBe(0);
});

test("a large board zooms by key and wheel, pans, and follows the last move", async ({ page }) => {
  await open(page, "rows=200&cols=200");
  const cell = async () => Math.round((await button(page, "Column 100").boundingBox()).width);
  expect(await cell()).toBe(26);
  await page.keyboard.press("+");
  expect(await cell()).toBe(32);
  await page.mouse.move(800, 300);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, 100);
  await page.keyboard.up("Control");
  await expect.poll(cell).toBe(26);

  await page.keyboard.type("7\n");
  await page.mouse.wheel(5000, 0);
  await expect(button(page, "Column 7")).not.toBeInViewport();
  await button(page, "Undo").click();
  await expect(button(page, "Column 7")).toBeInViewport();
});
