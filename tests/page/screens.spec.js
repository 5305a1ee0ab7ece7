import { expect } from "@playwright/test";
import {
  button,
  expectMoves,
  fragment,
  newTab,
  open,
  play,
  position,
  press,
  recentGames,
  reload,
  status,
  stored,
  test,
} from "./player.js";

const LOST = "seats=human,strong&moves=14732265";
const discsIn = (page, column, count) =>
  expect(button(page, `Column ${column}`)).toHaveAccessibleName(new RegExp(`, ${count} disc`));

for (const [screen, names, panel] of [
  ["a review", ["Review"], "#review-note"],
  ["a puzzle", ["Puzzles", "Ejections"], "#puzzle-note"],
  ["a lesson", ["Puzzles", "Learn the push"], "#puzzle-note"],
]) {
  test(`${screen} stays through a reload or a bookmark, and Back and Escape return to my game`, async ({
    page,
    context,
  }) => {
    await open(page);
    await play(page, "12");
    const [before, note] = [await stored(page), page.locator(panel)];
    const expectMyGame = async (tab) => {
      await expect(tab.locator(panel)).toBeHidden();
      await expect.poll(() => position(tab)).toBe("rules=push-up&moves=12");
    };
    await press(page, ...names);
    await expect(note).toBeVisible();
    const bookmark = fragment(page);
    await reload(page);
    await expect(note).toBeVisible();
    await page.goBack();
    await expectMyGame(page);
    await page.goForward();
    await expect(note).toBeVisible();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
    await expectMyGame(page);

    const later = await newTab(context, bookmark);
    await expect(later.locator(panel)).toBeVisible();
    await press(later, "Back to my game");
    await expectMyGame(later);
    expect(await stored(page)).toEqual(before);
  });
}

test("review finds the losing move, plays a better line, and keeps the game", async ({ page }) => {
  await open(page, "rules=classic&moves=4455671");
  await play(page, "13");
  await press(page, "Review");
  await expect(page.locator("#review-note")).toContainText("found");
  await press(page, "Move 7: Red, column 1, threw away a win");
  await expect(page.locator("#review-note")).toContainText("Better was column 3: win in 1 for Red");
  await press(page, "Show better move");
  await expect(status(page)).toHaveText("Red wins");
  await discsIn(page, 1, 0);

  await page.getByRole("slider").fill("7");
  await press(page, "Try again from here");
  await expectMoves(page, "445567");
  await play(page, "2");
  await recentGames(page);
  await page.getByRole("button", { name: /Red wins · 9 moves/ }).click();
  await expectMoves(page, "445567113");
});

test("after a loss, Try again goes back before the mistake", async ({ page }) => {
  await open(page, LOST);
  await press(page, "Review", "Try again from here");
  await expectMoves(page, "1473");
});
