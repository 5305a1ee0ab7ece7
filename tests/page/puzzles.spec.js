import { expect } from "@playwright/test";
import {
  button,
  expectMoveCount,
  expectMoves,
  fragment,
  moves,
  open,
  play,
  press,
  reload,
  status,
  test,
} from "./player.js";

const note = (page) => page.locator("#puzzle-note");

/** The column, from 1, that the solver plays in the position shown, or one that does not win. */
const column = (page, wins) =>
  page.evaluate(async (wins) => {
    const { default: load, Computer } = await import(new URL("upfour_search.js", location.href));
    await load();
    const outlooks = new Computer()
      .hints(location.hash.replace(/.*(?=rules=)/, ""), 10_000)
      .map((hint) => hint?.outlook ?? 0);
    return String(1 + outlooks.indexOf(wins ? Math.max(...outlooks) : Math.min(...outlooks)));
  }, wins);

async function solve(page) {
  for (;;) {
    await expect(note(page)).toHaveText(/Solved|[wW]in (in|with)/);
    if ((await note(page).textContent()).includes("Solved")) return;
    const count = moves(page).length;
    await play(page, await column(page, true));
    await expect(async () =>
      expect(moves(page).length === count + 2 || /Solved/.test(await note(page).textContent())).toBe(true),
    ).toPass();
  }
}

test("a puzzle refuses a wrong move, is solved, and is remembered", async ({ page }) => {
  await open(page, "moves=12");
  await press(page, "Puzzles", "By theme", "Ejections");
  const start = moves(page);
  await play(page, await column(page, false));
  await expect(page.locator("#puzzle-note")).toContainText("does not force a win");
  await expectMoves(page, start);
  await play(page, await column(page, true));
  await expectMoveCount(page, start.length + 2);
  if (!(await status(page).textContent()).includes("win")) await play(page, await column(page, true));
  await expect(page.locator("#puzzle-note")).toContainText("Solved!");

  await reload(page);
  await press(page, "Puzzles", "By theme");
  await expect(button(page, "Ejections")).toContainText("1 of 65 solved");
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

test("a set can be browsed, a half-played puzzle says what is left, and a solved one stays solved", async ({
  page,
}) => {
  await open(page);
  await press(page, "Puzzles", "By theme", "Browse No copycats", "Puzzle 8");
  await expect(note(page)).toContainText("Win in 3 moves");
  await play(page, await column(page, true));
  await expect(note(page)).toHaveText("Win in 2 moves.");
  await reload(page);
  await expect(note(page)).toHaveText("Win in 2 moves.");
  await solve(page);
  await press(page, "Undo", "Undo", "Puzzles", "By theme", "Browse No copycats");
  await expect(button(page, "Puzzle 8")).toHaveAccessibleName("Puzzle 8, solved");
});

test("a hint names the winning column, and the solution plays itself but solves nothing", async ({
  page,
}) => {
  await open(page);
  await press(page, "Puzzles", "By theme", "All wins", "Hint");
  const winning = await column(page, true);
  await expect(note(page)).toHaveText(`Try column ${winning}.`);
  await press(page, "Show solution");
  await expect(note(page)).toContainText("That was the solution");
  await expect(status(page)).toContainText("wins");
  await reload(page);
  await expect(note(page)).toContainText("That was the solution");
  await press(page, "Puzzles", "By theme");
  await expect(button(page, "All wins")).toContainText("0 of");
});

test("the opening trainer names its rule, and goes a move deeper", async ({ page }) => {
  await open(page);
  await press(page, "Puzzles", "Opening trainer");
  await expect(note(page)).toContainText("Keep the win for 1 move. If both make four, the pusher loses.");
  await play(page, await column(page, true));
  await expect(note(page)).toContainText("You kept the win");
  await press(page, "Next");
  await expect(note(page)).toContainText("Keep the win for 2 moves.");
});

test("a solved puzzle raises the rating, which picks the next", async ({ page }) => {
  await open(page);
  await press(page, "Puzzles", "Rated puzzles");
  await expect(page.getByRole("heading", { name: /your rating 800/ })).toBeVisible();
  const first = fragment(page);
  await solve(page);
  await press(page, "Next");
  await expect(page.getByRole("heading", { name: /your rating 8[1-9]\d/ })).toBeVisible();
  expect(fragment(page)).not.toBe(first);
});

test.describe(() => {
  test.use({ hasNewApis: true });
  test("the daily puzzle has its date, a streak and a result to share @chromium", async ({
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    let start;
    for (const day of [4, 5]) {
      await page.clock.setFixedTime(new Date(2027, 0, day, 23, 30));
      await open(page);
      await press(page, "Puzzles", "Daily puzzle");
      await expect(page.getByRole("heading", { name: `Daily puzzle, Jan ${day}, 2027` })).toBeVisible();
      await expect(note(page)).toHaveText(/Win in [23] moves/);
      start = page.url();
      await solve(page);
    }
    await press(page, "Share result");
    await expect(note(page)).toContainText("copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `Upfour’s daily puzzle, Jan 5, 2027: solved at the first try. Streak: 2 days. ${start}`,
    );
  });
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 720 } });
  test("a puzzle that opens from another leaves its instructions clear", async ({ page }) => {
    await open(page);
    await press(page, "Puzzles", "Rated", "Puzzles", "By theme", "Handovers");
    await expect(note(page)).toContainText("Make a threat");
    await expect(async () => {
      const [column, panel] = await Promise.all(
        [button(page, "Column 1"), page.locator(".panel")].map((part) => part.boundingBox()),
      );
      expect(column.y + column.height).toBeLessThanOrEqual(panel.y + 1);
    }).toPass();
  });
});
