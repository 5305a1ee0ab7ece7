import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  button,
  expectMoves,
  exportFile,
  fragment,
  importFile,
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

test("the address is rewritten in the page's own spelling", async ({ page }) => {
  await open(page, "Moves=4,4,5&ROWS=6).");
  expect(fragment(page)).toBe("rules=push-up&moves=445");
});

test("a reload or a new visit brings back the game and its redo history", async ({ page, context }) => {
  await open(page, "rules=classic");
  await play(page, "445");
  await press(page, "Undo", "Undo", "Undo");
  await reload(page);
  await expect(button(page, "Redo")).toBeEnabled();

  const later = await newTab(context, fragment(page));
  await press(later, "Redo", "Redo", "Redo");
  await expectMoves(later, "445");
});

test("two tabs that go different ways each keep their line of one game", async ({ page, context }) => {
  await open(page);
  await play(page, "445566");
  const other = await newTab(context);
  await press(other, "Undo", "Undo", "Undo", "Undo");
  await play(other, "1");
  await Promise.all([reload(page), reload(other)]);
  await expectMoves(page, "445566");
  await expectMoves(other, "441");
  await expect(await recentGames(other)).toHaveText([/3 moves.*Other line.*6 moves/]);
  await press(other, "Other line");
  await expectMoves(other, "445566");
});

test("an open Recent games follows another tab, and so does the score", async ({ page, context }) => {
  await open(page);
  const games = await recentGames(page);
  await play(await newTab(context, "rules=push-up"), "1717171");
  await expect(games).toHaveText([/Red wins/]);
  await expect(page.locator("#score")).toHaveText("Red 1 · Yellow 0");
});

test("a long game’s address follows a moment later, and a reload before that loses nothing", async ({
  page,
}) => {
  const long = "1234567".repeat(2000);
  await open(page, `connect=9&repetitions=0&moves=${long}`);
  await play(page, "1");
  await expectMoves(page, `${long}1`);
  const loaded = page.waitForEvent("load");
  await page.evaluate(() => {
    document.querySelector(".columns button").click();
    setTimeout(() => location.reload());
  });
  await loaded;
  await expectMoves(page, `${long}11`);
});

test("a link to an earlier point shows it with Redo, and looking stores nothing", async ({
  page,
  context,
}) => {
  await open(page, "moves=4");
  await play(page, "5");
  const before = await stored(page);
  await open(page, "moves=4");
  await expect(button(page, "Redo")).toBeEnabled();
  await page.goBack();
  await expectMoves(page, "45");
  await page.goForward();
  await expectMoves(page, "4");
  await expectMoves(await newTab(context), "45");
  expect(await stored(page)).toEqual(before);
});

test("Recent games tells games apart, and lists the unfinished first", async ({ page }) => {
  await open(page);
  await play(page, "4");
  await open(page, "moves=4453");
  await open(page, "tie=pusher-loses&seats=human,strong&moves=1717171");
  await expect(status(page)).toContainText("win");
  await press(page, "New game");
  await button(page.getByRole("dialog"), "Recent games").click();
  await expect(page.locator(".games > li")).toHaveText([
    /4 moves Between friends/,
    /1 move/,
    /no copycats You win · 7 moves Against Strong/,
  ]);
  await expect(page.locator(".games canvas")).toHaveCount(3);
  await page.getByRole("button", { name: /1 move/ }).click();
  await expectMoves(page, "4");
});

test("a recent game is deleted only at a second press, not by a double click @chromium", async ({ page }) => {
  await open(page, "moves=123");
  await open(page, "moves=7");
  await expectMoves(page, "7");
  const games = await recentGames(page);
  await button(games.last(), "Delete").dblclick();
  await expect(games).toHaveCount(2);
  await button(page, "Sure").dblclick();
  await expect(games).toHaveText([/On the board/]);
  await reload(page);
  await expectMoves(page, "7");
});

test("everything is exported to one file, and merged into another browser @chromium", async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page);
  await play(page, "1717171");
  await press(page, "Play again");
  await play(page, "22");
  await recentGames(page);
  const file = await exportFile(page, "Export all");

  const elsewhere = await newTab(await browser.newContext({ baseURL }), "moves=5");
  const games = await recentGames(elsewhere);
  await importFile(elsewhere, file);
  const [outcome, alert] = [elsewhere.locator(".outcome"), elsewhere.locator("dialog [role=alert]")];
  await expect(outcome).toHaveText("Added or updated: 2 games.");
  await expect(alert).toBeEmpty();
  await importFile(elsewhere, file);
  await expect(outcome).toHaveText("Everything in it was here already.");
  await expect(games).toHaveCount(3);
  await elsewhere.evaluate(brokenStorage.full);
  await importFile(elsewhere, "upfour 2 game rules=classic&moves=1 game rules=classic&moves=2 end");
  await expect(alert).toContainText("Not all of it is saved");
  await expect(outcome).toBeEmpty();
  await expect(elsewhere.locator("#score")).toHaveText("Red 1 · Yellow 0");
  await elsewhere.context().close();
});

test("the browser is asked once to keep the storage, when there is a game in it", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => window.asked++;
  });
  await open(page);
  expect(await page.evaluate(() => asked)).toBe(0);
  await play(page, "12");
  expect(await page.evaluate(() => asked)).toBe(1);
});

test("a bad link is named, stays text, and leaves the game", async ({ page }) => {
  await open(page, "moves=44");
  await open(page, "moves=449");
  await expect(page.getByRole("alert")).toContainText('move 3 is "9"');
  await open(page, "rules=<b>bold</b>");
  await expect(page.getByRole("alert")).toContainText("<b>bold</b>");
  await expectMoves(page, "44");
});

const brokenStorage = {
  blocks: () => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: () => JSON.parse("") });
  },
  full: () => void Object.assign(Storage.prototype, { setItem: () => JSON.parse("") }),
};

for (const [storage, script] of Object.entries({ works: () => {}, blocked: brokenStorage.blocks })) {
  test(`fast play spares the address, and a reload loses none of it: storage ${storage}`, async ({
    page,
  }) => {
    await page.addInitScript(script);
    await open(page, "repetitions=0");
    const rewrites = await page.evaluate(() => {
      let count = 0;
      const replaceState = history.replaceState.bind(history);
      history.replaceState = (...values) => replaceState(...values, count++);
      for (let move = 0; move < 300; move++) document.querySelector(".columns button").click();
      location.reload();
      return count;
    });
    expect(rewrites).toBeLessThan(100);
    await page.waitForTimeout(1000);
    await expectMoves(page, "1".repeat(300));
  });
}

for (const [cause, script] of Object.entries(brokenStorage)) {
  test(`when storage fails, one warning comes, and a reload in a puzzle loses nothing: ${cause}`, async ({
    page,
  }) => {
    await page.addInitScript(script);
    await open(page);
    await expect(page.getByRole("alert")).toContainText(cause);
    await press(page, "Dismiss");
    await play(page, "1717171");
    await press(page, "Play again");
    await play(page, "23");
    await expect(page.getByRole("alert")).toBeHidden();
    await press(page, "Puzzles", "Daily puzzle");
    await reload(page);
    await press(page, "Back to my game");
    await expectMoves(page, "23");
    await expect(await recentGames(page)).toHaveCount(2);
  });
}

/** Stores values as a tab of another release would. */
async function storeElsewhere(context, values) {
  const other = await context.newPage();
  await other.goto("www/icon.svg");
  await other.evaluate((values) => void Object.assign(localStorage, values), values);
  await other.close();
}

test("format 1 opens whole, while a tab of its release goes on writing", async ({ page, context }) => {
  await storeElsewhere(
    context,
    JSON.parse(readFileSync(new URL("../data/stored-1.json", import.meta.url), "utf8")),
  );
  await open(page, "");
  expect(position(page)).toBe("rules=push-up&tie=pusher-loses&seats=human,casual&moves=44");
  await expect(button(page, "Redo")).toBeEnabled();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await open(page);
  await expect(page.locator("#score")).toHaveText("Red 1 · Yellow 0");
  await press(page, "Puzzles", "By theme");
  await expect(button(page, "All wins")).toContainText("1 of");

  await storeElsewhere(context, {
    "upfour/game/1ed2e8538cb2f": "1799070599000\nupfour 1\nrules=classic&moves=41\n0\n",
  });
  await reload(page);
  await expect(await recentGames(page)).toHaveText([
    /Classic.*2 moves.*Other line.*4 moves/,
    /Casual/,
    /8 by 12/,
    /Red wins/,
  ]);
});

for (const [kind, value] of [
  ["damaged", "junk"],
  ["newer release", "1798900000000\nupfour 99\n"],
]) {
  test(`a save that cannot be read is reported and kept: ${kind}`, async ({ page, context }) => {
    await storeElsewhere(context, { "upfour/game/1": value });
    await open(page, "");
    await expect(page.getByRole("alert")).toContainText(kind);
    await open(page, "moves=4");
    await expectMoves(page, "4");
    await expect((await recentGames(page)).last()).toContainText(kind);
    expect((await stored(page))["upfour/game/1"]).toBe(value);
  });
}
