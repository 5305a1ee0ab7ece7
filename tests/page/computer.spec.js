import { expect } from "@playwright/test";
import {
  button,
  expectCanvasToMatchCells,
  expectMoves,
  fragment,
  open,
  play,
  status,
  test,
} from "./player.js";

const moves = (page) => new URLSearchParams(fragment(page)).get("moves") ?? "";
const expectMoveCount = (page, count) => expect.poll(() => moves(page).length).toBe(count);

test("a first visit plays the computer, and a friend is one tap away", async ({ page }) => {
  await open(page, "");
  expect(fragment(page)).toBe("rules=push-up&seats=human,casual");
  await play(page, "4");
  await expectMoveCount(page, 2);
  await expectCanvasToMatchCells(page);

  await button(page, "Undo").click();
  await expectMoves(page, "");
  await button(page, "Redo").click();
  await expectMoveCount(page, 2);
  await button(page, "Play a friend instead").click();
  await play(page, "12");
  expect(fragment(page)).toMatch(/^rules=push-up&moves=4\d12$/);
});

test("Play again keeps the settings, the seats, the score and the finished game", async ({ page }) => {
  await open(page, "rules=classic&rows=5&seats=human,beginner&moves=171717");
  await expect(button(page, "Play again")).toBeHidden();
  await play(page, "1");
  await button(page, "Play again").click();
  await expect.poll(() => fragment(page)).toBe("rules=classic&rows=5&seats=human,beginner");
  await expect(page.locator("#score")).toHaveText("Red 1 · Yellow 0");
  await button(page, "New game").click();
  await page.getByText("Recent games").click();
  await expect(page.locator("#recent-games li")).toHaveText([/Red wins · 7 moves/]);
});

test("a reply to a position that is gone is dropped", async ({ page }) => {
  await open(page, "rules=classic&seats=human,expert");
  await page.keyboard.press("4");
  await page.keyboard.press("Control+z");
  await page.waitForTimeout(2000);
  expect(moves(page)).toBe("");

  await page.keyboard.press("4");
  await open(page, "rules=classic&moves=1");
  await page.waitForTimeout(2000);
  expect(moves(page)).toBe("1");
});

test("perfect opens in the centre, and is not called perfect where it is not", async ({ page }) => {
  await open(page, "rules=classic&seats=perfect,human");
  await expectMoves(page, "4");
  await button(page, "New game").click();
  await expect(page.locator("#seats option:checked").first()).toHaveText("Perfect computer");
  await button(page, "Three players").click();
  await expect(page.locator("#seats option:checked")).toHaveText(["Master computer", "Human", "Human"]);
});

test("computers play each other on the largest board, and can be paused", async ({ page }) => {
  await open(page, "rows=200&cols=200&connect=9&players=3&seats=perfect,expert,beginner");
  await expect.poll(() => moves(page).split(",").length).toBeGreaterThan(3);
  await button(page, "Pause").click();
  const paused = moves(page);
  await page.waitForTimeout(2000);
  expect(moves(page)).toBe(paused);
  await button(page, "Resume").click();
  await expect.poll(() => moves(page)).not.toBe(paused);
});

test("without its worker the page says so and the game goes on", async ({ page, context }) => {
  await context.route("**/upfour_search_bg.wasm", (route) => route.abort());
  await open(page, "seats=human,casual&moves=4");
  await expect(page.getByRole("alert")).toContainText("The computer has stopped");
  await play(page, "56");
  await expectMoves(page, "456");
});

test("other settings get a new worker, so that tables never pile up", async ({ page }) => {
  await open(page, "seats=perfect,human");
  await expectMoveCount(page, 1);
  const [first] = page.workers();
  await open(page, "rules=classic&seats=perfect,human");
  await expect.poll(() => fragment(page)).toBe("rules=classic&seats=perfect,human&moves=4");
  await expect.poll(() => page.workers().map((worker) => worker === first)).toEqual([false]);
});

test("hints stay on between moves", async ({ page }) => {
  await open(page, "rules=classic&moves=445");
  await button(page, "Hints").click();
  await expect(button(page, "Column 5")).toHaveAccessibleDescription("loss in 2");
  await play(page, "5");
  await expect(button(page, "Column 3")).toHaveAccessibleDescription("win in 2");
  await button(page, "Hints").click();
  await expect(page.locator("#verdicts")).toBeEmpty();
});

test("review finds the losing move, plays a better line, and keeps the game", async ({ page }) => {
  await open(page, "rules=classic&moves=4455671");
  await play(page, "13");
  await expect(status(page)).toHaveText("Red wins");
  await button(page, "Review").click();
  await expect(page.locator("#review-note")).toContainText("found");
  await page.getByRole("button", { name: /^Move 7: Red, column 1, threw away a win/ }).click();
  await expect(page.locator("#review-note")).toContainText("Better was column 3: win in 1");
  await button(page, "Show better move").click();
  await expectMoves(page, "4455673");

  await page.getByRole("slider").fill("7");
  await button(page, "Try again from here").click();
  await expectMoves(page, "445567");
  await play(page, "2");
  await button(page, "New game").click();
  await page.getByText("Recent games").click();
  await page.getByRole("button", { name: /Red wins · 9 moves/ }).click();
  await expectMoves(page, "445567113");
});

/** The column, from 1, that the solver plays in the position shown, or one that does not win. */
const column = (page, wins) =>
  page.evaluate(async (wins) => {
    const { default: load, Computer } = await import("./upfour_search.js");
    await load();
    const outlooks = new Computer().hints(location.hash, 10_000).map((hint) => hint.outlook);
    return String(1 + outlooks.indexOf(wins ? Math.max(...outlooks) : Math.min(...outlooks)));
  }, wins);

test("a puzzle refuses a wrong move, is solved, and is remembered", async ({ page }) => {
  await open(page, "moves=12");
  await button(page, "Puzzles").click();
  await button(page, "Ejections").click();
  const start = moves(page);
  await play(page, await column(page, false));
  await expect(page.locator("#puzzle-note")).toContainText("does not force a win");
  await expectMoves(page, start);
  await play(page, await column(page, true));
  await expectMoveCount(page, start.length + 2);
  if (!(await status(page).textContent()).includes("wins")) await play(page, await column(page, true));
  await expect(page.locator("#puzzle-note")).toHaveText("Solved!");

  await page.reload();
  await expectMoves(page, "12");
  await button(page, "Puzzles").click();
  await expect(button(page, "Ejections")).toContainText("1 of 49 solved");
});

test("the introduction has three steps and ends in a win", async ({ page }) => {
  await open(page, "moves=12");
  await button(page, "Puzzles").click();
  await button(page, "Learn the push").click();
  await play(page, "4");
  await button(page, "Next").click();
  await play(page, "4");
  await expect(page.locator("#detail")).toContainText("ejecting");
  await button(page, "Next").click();
  await play(page, "6");
  await expect(status(page)).toHaveText("Red wins");
  await button(page, "Back to my game").click();
  await expectMoves(page, "12");
});

test("a paused game between computers is still paused after a review", async ({ page }) => {
  await open(page, "seats=casual,casual&moves=44");
  await button(page, "Pause").click();
  await button(page, "Review").click();
  await expect(page.locator("#review-panel")).toBeVisible();
  await button(page, "Review").click();
  await expect(button(page, "Resume")).toBeVisible();
});
