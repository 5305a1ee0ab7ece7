import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, expectMoves, fragment, open, play, status, test } from "./player.js";

test("the address is rewritten in the page's own spelling", async ({ page }) => {
  await open(page, "Moves=4,4,5&ROWS=6");
  expect(fragment(page)).toBe("rules=push-up&moves=445");
});

test("a reload or a new visit brings back the game and its redo history", async ({ page, context }) => {
  await open(page, "rules=classic");
  await play(page, "445");
  await button(page, "Undo").click();
  await page.reload();
  await expect(button(page, "Redo")).toBeEnabled();

  const later = await context.newPage();
  await open(later, "");
  await button(later, "Redo").click();
  await expectMoves(later, "445");
});

test("a new game or a link leaves the last game among the recent ones", async ({ page }) => {
  await open(page, "moves=123");
  await open(page, "rules=classic&moves=7");
  await expectMoves(page, "7");
  await button(page, "New game").click();
  await button(page, "Start").click();
  await expectMoves(page, "");
  await button(page, "New game").click();
  await page.getByText("Recent games").click();
  await expect(page.locator("#recent-games li")).toHaveCount(2);
  await button(page, "Push-up, 6 by 7").click();
  await expectMoves(page, "123");
});

test("a recent game is deleted only at a second press, not by a double click", async ({ page }) => {
  await open(page, "moves=123");
  await open(page, "moves=7");
  await button(page, "New game").click();
  await page.getByText("Recent games").click();
  await button(page, "Delete").dblclick();
  await expect(button(page, "Push-up, 6 by 7")).toBeVisible();
  await button(page, "Sure").click();
  await expect(page.locator("#recent-games")).toHaveText("No other games yet.");
  await page.reload();
  await expectMoves(page, "7");
});

test("a bad link is named, stays text, and leaves the game", async ({ page }) => {
  await open(page, "moves=44");
  await open(page, "moves=449");
  await expect(page.getByRole("alert")).toContainText('move 3 is "9"');
  await open(page, "rules=<b>bold</b>");
  await expect(page.getByRole("alert")).toContainText("<b>bold</b>");
  await expectMoves(page, "44");
});

test("fast play spares the address, and a reload loses none of it", async ({ page }) => {
  await open(page, "repetitions=0");
  const rewrites = await page.evaluate(() => {
    let count = 0;
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (...values) => replaceState(...values, count++);
    for (let move = 0; move < 300; move++) document.querySelector("#columns button").click();
    location.reload();
    return count;
  });
  expect(rewrites).toBeLessThan(100);
  await expectMoves(page, "1".repeat(300));
});

test("a stored game of format 1 opens", async ({ page }) => {
  const save = readFileSync(new URL("../data/save-1.txt", import.meta.url), "utf8");
  await page.addInitScript((value) => localStorage.setItem("upfour/game/1", value), `1798900000000\n${save}`);
  await open(page, "");
  expect(fragment(page)).toBe("rules=push-up&rows=2&tie=draw&seats=human,casual&moves=444");
  await expect(button(page, "Redo")).toBeEnabled();
});

for (const [kind, value] of [
  ["damaged", "junk"],
  ["newer release", "1798900000000\nupfour 99\n"],
]) {
  test(`a save that cannot be read is reported and kept: ${kind}`, async ({ page }) => {
    await page.addInitScript((value) => localStorage.setItem("upfour/game/1", value), value);
    await open(page, "");
    await expect(page.getByRole("alert")).toContainText(kind);
    await open(page, "moves=4");
    await expectMoves(page, "4");
    expect(await page.evaluate(() => localStorage.getItem("upfour/game/1"))).toBe(value);
  });
}

const brokenStorage = {
  blocks: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("") }),
  full: () => Object.assign(Storage.prototype, { setItem: () => JSON.parse("") }),
};
for (const [cause, script] of Object.entries(brokenStorage)) {
  test(`play goes on, with one warning, when storage fails: ${cause}`, async ({ page }) => {
    await page.addInitScript(script);
    await open(page);
    await expect(page.getByRole("alert")).toContainText(cause);
    await button(page, "Dismiss").click();
    await play(page, "1717171");
    await expect(status(page)).toHaveText("Red wins");
    await expect(page.getByRole("alert")).toBeHidden();
  });
}
