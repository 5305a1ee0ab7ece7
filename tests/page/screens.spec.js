import { expect } from "@playwright/test";
import {
  button,
  chooseRules,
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

const discsIn = (page, column, count) =>
  expect(button(page, `Column ${column}`)).toHaveAccessibleName(new RegExp(`, ${count} disc`));

for (const [screen, names, panel] of [
  ["a review", ["Review"], "#review-note"],
  ["a puzzle", ["Puzzles", "By theme", "Ejections"], "#puzzle-note"],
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
  await expect(page.locator("#review-note")).toContainText(/Move \d lost the game/);
  await press(page, "Move 7: Red, column 1, a blunder");
  await expect(page.locator("#review-note")).toContainText("Column 3 won at once.");
  await press(page, "Show why");
  await expect(status(page)).toHaveText("Red wins");
  await discsIn(page, 1, 0);

  await press(page, "Try again", "Column 3", "Play on");
  await expectMoves(page, "445567");
  await play(page, "2");
  await recentGames(page);
  await page.getByRole("button", { name: /Red wins · 9 moves/ }).click();
  await expectMoves(page, "445567113");
});

test("a review opens on the move that mattered, which then waits on the first screen", async ({ page }) => {
  await open(page, "rules=classic");
  await play(page, "4621365");
  await press(page, "Review");
  await expect(page.locator("#review-note")).toHaveText(
    "Move 6 decided the game. It left Red’s threat in column 5 open.",
  );
  await press(page, "Back to my game", "Today: the daily puzzle · 1 to practise", "Practice");
  await play(page, "5");
  await expect(page.locator("#puzzle-note")).toHaveText("That is better.");
  await press(page, "Back to my game", "Today: the daily puzzle");
  await expect(page.locator("#puzzle-title")).toContainText("Daily puzzle");
});

test("threats are drawn and read out, and remembered", async ({ page }) => {
  await open(page, "rules=classic&moves=223344");
  const picture = () => page.locator(".board canvas").evaluate((canvas) => canvas.toDataURL());
  const plain = await picture();
  await press(page, "Threats");
  await expect.poll(picture).not.toBe(plain);
  await reload(page);
  await button(page, "Column 5").focus();
  for (const key of ["ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.locator(".reader")).toHaveText("Empty, row 2, column 5, Yellow’s threat on an even row");
});

test("in push-up, the arrows of the threats are explained while there are any", async ({ page }) => {
  await open(page, "moves=112233");
  await expect(page.locator("#legend")).toBeHidden();
  await press(page, "Threats");
  await expect(page.locator("#legend")).toBeVisible();
  await press(page, "Undo", "Undo");
  await expect(page.locator("#legend")).toBeHidden();
});

test("a fair start is dealt on any board, carries into Levels, and is remembered", async ({ page }) => {
  await open(page, "");
  await chooseRules(page, "Classic");
  await press(page, "New game");
  await page.getByRole("checkbox", { name: "Fair start" }).check();
  await press(page, "Levels", "Strong");
  await expect.poll(() => position(page)).toMatch(/^rules=classic&board=[.XO/]+&turn=.&seats=human,strong/);
  await press(page, "New game", "Three players");
  await page.getByRole("checkbox", { name: "Fair start" }).check();
  await press(page, "Start");
  await expect.poll(() => position(page), { timeout: 15_000 }).toMatch(/players=3&board=/);
  await press(page, "New game");
  await expect(page.getByRole("checkbox", { name: "Fair start" })).toBeChecked();
});
