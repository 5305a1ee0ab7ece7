import { expect } from "@playwright/test";
import {
  button,
  expectMoveCount,
  expectMoves,
  fragment,
  moves,
  newTab,
  open,
  play,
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
      await expect.poll(() => fragment(tab)).toBe("rules=push-up&moves=12");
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
  await expect(page.locator("#review-note")).toContainText("Better was column 3: win in 1");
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

test("after a loss, Try again and the recommended column both go back before the mistake", async ({
  page,
}) => {
  await open(page, LOST);
  await press(page, "Review");
  await expect(page.locator("#review-note")).toContainText("found");
  await press(page, "Try again from here");
  await expectMoves(page, "1473");

  await open(page, LOST);
  await press(page, "Review", "Move 5: Red, column 2, threw");
  const [, better] = (await page.locator("#review-note").textContent()).match(/column (\d)/);
  await play(page, better);
  await expect.poll(() => moves(page)).toMatch(new RegExp(`^1473${better}\\d$`));
});

/** The column, from 1, that the solver plays in the position shown, or one that does not win. */
const column = (page, wins) =>
  page.evaluate(async (wins) => {
    const { default: load, Computer } = await import(new URL("upfour_search.js", location.href));
    await load();
    const outlooks = new Computer()
      .hints(location.hash.replace(/.*(?=rules=)/, ""), 10_000)
      .map((hint) => hint.outlook);
    return String(1 + outlooks.indexOf(wins ? Math.max(...outlooks) : Math.min(...outlooks)));
  }, wins);

test("a puzzle refuses a wrong move, is solved, and is remembered", async ({ page }) => {
  await open(page, "moves=12");
  await press(page, "Puzzles", "Ejections");
  const start = moves(page);
  await play(page, await column(page, false));
  await expect(page.locator("#puzzle-note")).toContainText("does not force a win");
  await expectMoves(page, start);
  await play(page, await column(page, true));
  await expectMoveCount(page, start.length + 2);
  if (!(await status(page).textContent()).includes("win")) await play(page, await column(page, true));
  await expect(page.locator("#puzzle-note")).toContainText("Solved!");

  await reload(page);
  await press(page, "Puzzles");
  await expect(button(page, "Ejections")).toContainText("1 of 49 solved");
});

test("the introduction has three steps and ends in a win", async ({ page }) => {
  await open(page, "moves=12");
  await press(page, "Puzzles", "Learn the push", "Column 4", "Next", "Column 4");
  await expect(page.locator("#detail")).toContainText("ejecting");
  await press(page, "Next", "Column 6");
  await expect(status(page)).toContainText("win");
  await press(page, "Back to my game");
  await expectMoves(page, "12");
});
