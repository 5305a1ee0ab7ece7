import { expect } from "@playwright/test";
import {
  button,
  expectCanvasToMatchCells,
  expectMoveCount,
  expectMoves,
  moves,
  open,
  play,
  playInTurn,
  position,
  press,
  recentGames,
  reload,
  scriptComputer,
  status,
  test,
} from "./player.js";

test("a first visit plays the computer, and a friend can take its seat", async ({ page }) => {
  await open(page, "");
  expect(position(page)).toBe("rules=push-up&seats=human,casual");
  await play(page, "4");
  await expectMoveCount(page, 2);
  await expectCanvasToMatchCells(page);

  await button(page, "Undo").click();
  await expectMoves(page, "");
  await button(page, "Redo").click();
  await expectMoveCount(page, 2);
  await press(page, "Casual", "Play on one device");
  await play(page, "12");
  expect(position(page)).toMatch(/^rules=push-up&moves=4\d12$/);
});

test("Play again swaps sides, and keeps the settings, the score and the finished game", async ({ page }) => {
  await scriptComputer(page, 7);
  await open(page, "rules=classic&rows=5&seats=human,beginner");
  await expect(button(page, "Play again")).toBeHidden();
  await playInTurn(page, "1111");
  await button(page, "Play again").click();
  await expect.poll(() => position(page)).toMatch(/^rules=classic&rows=5&seats=beginner,human&moves=7$/);
  await expect(page.locator("#score")).toHaveText("Red 0 · Yellow 1");
  await expect(await recentGames(page)).toHaveText([/1 move/, /You win · 7 moves/]);
});

test("a win that came by a link says why it does not count", async ({ page }) => {
  await open(page, "rules=classic&seats=human,perfect&moves=121212");
  await play(page, "1");
  await expect(page.locator("#uncounted")).toHaveText(/^Not counted: the computer did not make/);
  await expect(page.locator("#score")).toBeHidden();
  await press(page, "Play again");
  await expect(page.locator("#uncounted")).toBeEmpty();
});

test("a reply to a position that is gone is dropped", async ({ page }) => {
  // Holds back the worker's answers, and notes that they came.
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    window.held = [];
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(listener) {
        set.call(this, (event) =>
          "result" in event.data ? held.push(() => listener(event)) : listener(event),
        );
      },
    });
  });
  async function answerAfter(change) {
    await expect.poll(() => page.evaluate(() => held.length)).toBe(1);
    await change();
    await page.evaluate(() => held.pop()());
    await page.waitForTimeout(800);
  }
  await open(page, "rules=classic&seats=human,casual");
  await play(page, "4");
  await answerAfter(() => press(page, "Undo"));
  expect(moves(page)).toBe("");
  await play(page, "4");
  await answerAfter(() => open(page, "rules=classic&moves=1"));
  expect(moves(page)).toBe("1");
  await press(page, "Play the computer");
  await answerAfter(() => {});
  await expectMoveCount(page, 2);
});

test("perfect opens in the centre, and is not called perfect where it is not", async ({ page }) => {
  await open(page, "rules=classic&seats=perfect,human");
  await expectMoves(page, "4");
  await button(page, "New game").click();
  await expect(page.locator(".seats option:checked").first()).toHaveText("Perfect computer");
  await button(page, "Three players").click();
  await expect(page.locator(".seats option:checked")).toHaveText(["Master computer", "Human", "Human"]);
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

test("without the computer, the page says so each time, counts no win, and tries again", async ({
  page,
  context,
}) => {
  await context.route("**/upfour_search_bg.wasm", (route) => route.abort());
  const expectAlert = () => expect(page.getByRole("alert")).toContainText("The computer has stopped");
  await open(page, "seats=human,casual&moves=1");
  await expectAlert();
  await play(page, "717171");
  await expect(status(page)).toContainText("win");
  await expect(page.locator("#score")).toBeHidden();
  await press(page, "Review");
  await expect(page.locator("#review-note")).toContainText("without the computer");
  await press(page, "Puzzles", "Daily puzzle", "Column 4");
  await expect(page.locator("#puzzle-note")).toContainText("without the computer");
  await press(page, "New game", "Start", "Column 4");
  await expectAlert();

  await context.unrouteAll();
  await press(page, "Retry");
  await expectMoveCount(page, 2);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("without the page's own part for the computer, nobody waits for ever either", async ({ page }) => {
  await page.route(/work-\w+\.js|parts\.css/, (route) => route.abort());
  await open(page, "seats=human,casual&moves=1");
  await expect(page.getByRole("alert")).toContainText("Part of the page could not be loaded");
  await play(page, "71");
  await expectMoves(page, "171");
  await press(page, "Review");
  await expect(page.locator("#review-note")).toContainText("without the computer");
});

test("a computer that is slow to load says so", async ({ page, context }) => {
  const held = new Promise((resolve) => context.route("**/upfour_search_bg.wasm", resolve));
  await open(page, "seats=casual,human");
  await expect(page.getByText("Loading the computer")).toBeVisible();
  await (await held).continue();
  await expectMoveCount(page, 1);
  await expect(page.getByText("Loading the computer")).toBeHidden();
});

test("other settings get a new worker, so that tables never pile up", async ({ page }) => {
  await open(page, "seats=perfect,human");
  await expectMoveCount(page, 1);
  const [first] = page.workers();
  await open(page, "rules=classic&seats=perfect,human");
  await expect.poll(() => position(page)).toBe("rules=classic&seats=perfect,human&moves=4");
  await expect.poll(() => page.workers().map((worker) => worker === first)).toEqual([false]);
});

test("hints stay on between moves, and after a reload", async ({ page }) => {
  await open(page, "rules=classic&moves=445");
  await button(page, "Hints").click();
  await expect(button(page, "Column 5")).toHaveAccessibleDescription("loss in 2, Red wins");
  await play(page, "5");
  await reload(page);
  await expect(button(page, "Column 3")).toHaveAccessibleDescription("win in 2 for Red, the best move");
  await button(page, "Hints").click();
  await expect(page.locator(".hint")).toHaveCount(0);
});

test("a hint with no proof gives the mover's chance", async ({ page }) => {
  await open(page, "rules=classic&connect=5&cols=9");
  await button(page, "Hints").click();
  await expect(button(page, "Column 5")).toHaveAccessibleDescription(/^[3-6]\d% chance for Red/);
  await expect(page.locator(".hint").nth(4)).toHaveText(/^[3-6]\d%$/);
});

test("a paused game between computers is still paused after a review and a reload", async ({ page }) => {
  await open(page, "seats=casual,casual&moves=44");
  await press(page, "Pause", "Review");
  await expect(page.locator("#review-note")).toBeVisible();
  await press(page, "Review");
  await expect.poll(() => position(page)).toMatch(/^rules/);
  await reload(page);
  await expect(button(page, "Resume")).toBeVisible();
});

test("the site's search module has a Game as well as a Computer", async ({ page }) => {
  await open(page);
  const chosen = await page.evaluate(async () => {
    const { default: load, Computer, Game } = await import(new URL("upfour_search.js", location.href));
    await load();
    return new Computer().choose(Game.fromLink("rules=classic&moves=171717").link(), 1, 100);
  });
  expect(chosen).toBe(0);
});
