import { expect } from "@playwright/test";
import {
  button,
  chooseRules,
  expectMoves,
  newTab,
  open,
  play,
  playInTurn,
  position,
  press,
  scriptComputer,
  status,
  test,
} from "./player.js";

test.use({ reducedMotion: "no-preference" });

test("against the computer, the page says who I am, and offers the next level after a win", async ({
  page,
}) => {
  await scriptComputer(page, 7);
  await open(page, "rules=push-up&seats=casual,human");
  await expect(page.locator(".chip")).toHaveText(["CasualRed0", "YouYellow0"]);
  await playInTurn(page, "17111");
  await expect(status(page)).toHaveText("You win");
  await expect(page.locator("button.primary:visible")).toHaveText(["Play again"]);
  await press(page, "Step up to Strong");
  expect(position(page)).toMatch(/^rules=push-up&seats=strong,human/);

  await press(page, "Strong");
  await expect(button(page, "Casual")).toContainText("You won 1, drew 0, lost 0");
  await press(page, "Beginner");
  expect(position(page)).toMatch(/^rules=push-up&seats=beginner,human/);
});

test("the switch of rules is one stop for Tab, keeps each game, and governs what comes next", async ({
  page,
  context,
}) => {
  await open(page);
  await play(page, "12");
  await chooseRules(page, "Classic");
  await page.keyboard.press("4");
  await expect.poll(() => position(page)).toBe("rules=classic&moves=4");
  await page.getByRole("radio", { checked: true }).press("ArrowLeft");
  await expect.poll(() => position(page)).toBe("rules=push-up&moves=12");
  await page.keyboard.press("Tab");
  await expect(button(page, "Invite a friend")).toBeFocused();
  await chooseRules(page, "Classic");

  const later = await newTab(context);
  await expect(later.getByRole("radio", { checked: true })).toHaveText("Classic");
  await press(later, "Puzzles", "Daily puzzle");
  await expect.poll(() => position(later)).toMatch(/^puzzle=.*&rules=classic&/);
});

test("a draw by copying is named, and no copycats is one tap away and remembered", async ({
  page,
  context,
}) => {
  await open(page, "moves=444444444");
  await play(page, "4");
  await expect(page.locator("#detail")).toContainText("Copying drew this game");
  await press(page, "Switch to no copycats");
  expect(position(page)).toBe("rules=push-up&tie=pusher-loses");
  expect(position(await newTab(context))).toBe("rules=push-up&tie=pusher-loses");
  await open(page, "moves=12");
  await press(page, "New game");
  await expect(button(page, "Push-up, no copycats")).toHaveAttribute("aria-pressed", "true");
});

test("the result is told when the disc has landed @chromium", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page, "moves=171717");
  await page.clock.pauseAt(60_000);
  await page.keyboard.press("1");
  await page.clock.runFor(200);
  await expectMoves(page, "1717171");
  await expect(status(page)).toHaveText("Red’s turn");
  await page.clock.runFor(200);
  await expect(status(page)).toHaveText("Red wins");
});

test("where every move loses, the hints mark the longest defence", async ({ page }) => {
  await open(page, "rules=classic&moves=4453");
  await press(page, "Hints");
  await expect(button(page, "Column 3")).toHaveAccessibleDescription(
    /^loss in \d+, Yellow wins, the best move$/,
  );
  await expect(button(page, "Column 1")).toHaveAccessibleDescription(/^loss in \d+, Yellow wins$/);
});

test("a large board keeps its discs and its numbers in sight, and shows a winning line whole", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 740 });
  await open(page, "rules=classic&rows=100&cols=100&connect=9&moves=80,1,81,1,82,1,83,1,84,1,85,1,86,1,87,1");
  await page.keyboard.type("88\n");
  for (const column of [80, 88]) await expect(button(page, `Column ${column}`)).toBeInViewport();
  await page.setViewportSize({ width: 740, height: 390 });
  const rowsFromBottom = () =>
    page
      .locator(".scroller")
      .evaluate(
        ({ scrollHeight, scrollTop, clientHeight }) => (scrollHeight - scrollTop - clientHeight) / 26,
      );
  await expect.poll(rowsFromBottom).toBeLessThan(1);
  await expect(button(page, "Column 88")).toBeInViewport();
  await page.locator(".scroller").evaluate((scroller) => scroller.scrollBy(0, -900));
  await expect(page.locator(".ruler").getByText("88", { exact: true })).toBeInViewport();
});
