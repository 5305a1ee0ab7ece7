import { expect } from "@playwright/test";
import {
  button,
  enter,
  expectCanvasToMatchCells,
  expectMoves,
  fragment,
  open,
  play,
  status,
  test,
} from "./player.js";

test.use({ reducedMotion: "no-preference" });

test("two people play through an ejection, undo and redo to a win", async ({ page }) => {
  await open(page);
  await expect(status(page)).toHaveText("Red’s turn");
  await play(page, "4444444");
  await expect(page.locator("#detail")).toHaveText("Red pushed column 4, ejecting their own disc.");
  await button(page, "Undo").click();
  await expectMoves(page, "444444");
  await expectCanvasToMatchCells(page);
  await button(page, "Redo").click();
  await play(page, "717273");
  await expect(status(page)).toHaveText("Red wins");
  await expectMoves(page, "4444444717273");
  await expectCanvasToMatchCells(page);
  await button(page, "Undo").click();
  await expect(status(page)).toHaveText("Red’s turn");
});

test("a handed-over win and a tie are put in words", async ({ page }) => {
  const cases = [
    ["rows=4&cols=6&moves=252633454611", "Red wins", "Yellow’s push completed Red’s line"],
    ["moves=11223344", "Yellow wins", "Both made four, so the pusher wins."],
    ["tie=pusher-loses&moves=11223344", "Red wins", "Both made four, so the pusher loses."],
    ["tie=draw&moves=11223344", "Draw by double lines", "Both made four at once"],
  ];
  for (const [link, result, reason] of cases) {
    await open(page, link);
    await expect(status(page)).toHaveText(result);
    await expect(page.locator("#detail")).toContainText(reason);
  }
});

test("the keyboard plays, undoes and redoes", async ({ page }) => {
  await open(page);
  for (const key of ["1", "Enter", "ArrowRight", "Enter", "End", "Space"]) await page.keyboard.press(key);
  await expectMoves(page, "1457");
  for (const key of ["Control+z", "Control+z", "Control+z", "Control+y", "Control+Shift+Z"]) {
    await page.keyboard.press(key);
  }
  await expectMoves(page, "145");

  await open(page, "cols=120");
  await page.keyboard.type("112\n");
  await expectMoves(page, "112");
  await expect(button(page, "Column 112")).toBeInViewport();
});

test("a full classic column costs no turn", async ({ page }) => {
  await open(page, "rules=classic&moves=111111");
  await play(page, "1");
  await expect(page.locator("#detail")).toContainText("Column 1 is full");
  await expect(status(page)).toHaveText("Red’s turn");
});

test("input during an animation is never lost", async ({ page }) => {
  await open(page);
  await page.keyboard.type("4444444412");
  await page.keyboard.press("Control+z");
  await page.keyboard.type("67");
  await expectMoves(page, "44444444167");
  await expectCanvasToMatchCells(page);
});

test("New game offers presets, warns, and refuses bad settings", async ({ page }) => {
  await open(page);
  await button(page, "New game").click();
  await button(page, "Push-up, no copycats").click();
  await button(page, "Start").click();
  expect(fragment(page)).toBe("rules=push-up&tie=pusher-loses");

  await button(page, "New game").click();
  await page.getByText("All settings").click();
  await enter(page, "Repetitions", "1");
  await expect(button(page, "Start")).toBeDisabled();
  await page.getByLabel("Rules").selectOption("classic");
  await expect(button(page, "Start")).toBeEnabled();
  await button(page, "Push-up, no copycats").click();
  await enter(page, "Rows", "999");
  await expect(page.locator("dialog footer p")).toContainText("from 1 to 200");
  await expect(button(page, "Start")).toBeDisabled();
  await enter(page, "Rows", "3");
  await enter(page, "Columns", "3");
  await expect(page.locator("dialog footer p")).toContainText("No line of 4 fits");
  await button(page, "Start").click();
  expect(fragment(page)).toBe("rules=push-up&rows=3&cols=3&tie=pusher-loses");
});
