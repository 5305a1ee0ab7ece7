import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, expectMoves, fragment, open, play, test } from "./player.js";

async function importFile(page, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Import file").click(),
  ]);
  await chooser.setFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("an exported game comes back whole, however an editor saved it", async ({ page }) => {
  await open(page, "rules=classic&moves=445");
  await button(page, "Undo").click();
  await button(page, "Share").click();
  await expect(page.getByLabel("Link to this position")).toHaveValue(page.url());
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export file").click()]);
  const text = readFileSync(await download.path(), "utf8");

  await page.evaluate(() => localStorage.clear());
  await open(page, "moves=1");
  await importFile(page, `\ufeff${text.toUpperCase().replaceAll("\n", " \r\n\r\n")}`);
  await expectMoves(page, "44");
  await button(page, "Redo").click();
  expect(fragment(page)).toBe("rules=classic&moves=445");
});

test("pasted moves open, and what cannot be read leaves the game", async ({ page }) => {
  await open(page, "rules=classic&moves=1");
  await button(page, "Share").click();
  for (const [text, cause] of [
    ["4 4 x", 'move 3 is "x"'],
    ["upfour 2", "newer release"],
    ["", "empty"],
    ["1".repeat(10 << 20), "8 MiB"],
  ]) {
    await importFile(page, text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await expectMoves(page, "1");
  await page.getByLabel("Paste moves").fill(" 4, 4;5 ");
  await page.keyboard.press("Enter");
  await expect.poll(() => fragment(page)).toBe("rules=classic&moves=445");
});

test("a friend's link continues the stored game", async ({ page }) => {
  await open(page, "moves=4");
  await open(page, "moves=45");
  await expectMoves(page, "45");
  await button(page, "New game").click();
  await page.getByText("Recent games").click();
  await expect(page.locator("#recent-games")).toHaveText("No other games yet.");
});

test("two tabs that play on from one game each keep theirs", async ({ page, context }) => {
  await open(page, "moves=4");
  const other = await context.newPage();
  await open(other, "");
  await play(other, "1");
  await play(page, "7");
  await Promise.all([page.reload(), other.reload()]);
  await button(page, "New game").click();
  await page.getByText("Recent games").click();
  await expect(page.locator("#recent-games li")).toHaveText([/2 moves/]);
  await expectMoves(page, "47");
  await expectMoves(other, "41");
});

test("five in a row scores one point, which an undo takes back and a reload keeps", async ({ page }) => {
  await open(page, "rules=classic&moves=11224455");
  await play(page, "3");
  await button(page, "Undo").click();
  await expect(page.locator("#score")).toBeHidden();
  await button(page, "Redo").click();
  await button(page, "New game").click();
  await button(page, "Start").click();
  await page.reload();
  await expect(page.locator("#score")).toHaveText("Red 1 · Yellow 0");
});
