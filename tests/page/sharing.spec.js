import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  button,
  expectMoveCount,
  expectMoves,
  exportFile,
  fragment,
  importFile,
  open,
  play,
  position,
  press,
  recentGames,
  test,
} from "./player.js";

async function paste(page, text) {
  await press(page, "Share");
  await page.getByLabel("Paste moves or a link").focus();
  await page.keyboard.insertText(text);
  await press(page, "Open");
}

test("an exported game comes back whole and once, however an editor saved it", async ({ page }) => {
  await open(page, "rules=classic&moves=445");
  await press(page, "Undo", "Share");
  const text = await exportFile(page, "Export file");
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await open(page, "moves=1");
  for (const file of [
    `\ufeff${text.toUpperCase().replaceAll("\n", " \r\n\r\n")}`,
    Buffer.from(`\ufeff${text}`, "utf16le"),
  ]) {
    await press(page, "Share");
    await importFile(page, file);
    await expect(page.getByRole("dialog")).toBeHidden();
    await expectMoves(page, "44");
    await press(page, "Redo");
    expect(position(page)).toBe("rules=classic&moves=445");
  }
  await expect(await recentGames(page)).toHaveCount(2);
});

test("the paste box starts empty, and reads what people paste", async ({ page }) => {
  await open(page);
  for (const [text, moves] of [
    ["44", "44"],
    ["4453", "4453"],
    ["rules=push-up&moves=125362\n2", "1253"],
    ["upfour 1\nrules=push-up&moves=776\n1\n", "77"],
    ["Your move (https://example.org/#rules=push-up&moves=31).", "31"],
  ]) {
    await paste(page, text);
    await expectMoves(page, moves);
  }
});

test("what cannot be read is named, and leaves the game @chromium", async ({ page }) => {
  await open(page, "rules=classic&moves=1");
  await press(page, "Share");
  for (const [contents, cause] of [
    ["4 4 x", 'move 3 is "x"'],
    ["upfour 3", "newer release"],
    ["", "empty"],
    ["1".repeat(10 << 20), "8 MiB"],
    [readFileSync(new URL("../../www/icon.png", import.meta.url)), "it is not text"],
  ]) {
    await importFile(page, contents);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await expectMoves(page, "1");
  await page.getByLabel("Paste moves").fill(" 4, 4;5 ");
  await page.keyboard.press("Enter");
  await expect.poll(() => position(page)).toBe("rules=classic&moves=445");
});

test("a friend's reply continues the stored game", async ({ page }) => {
  await open(page);
  await play(page, "4");
  await open(page, `${fragment(page)}5`);
  await expectMoves(page, "45");
  await expect(await recentGames(page)).toHaveCount(1);
});

test("Share's link follows the board", async ({ page }) => {
  await open(page, "seats=casual,casual&move-cap=4");
  await press(page, "Share");
  await expectMoveCount(page, 4);
  await expect(page.getByLabel("Link to this position")).toHaveValue(page.url());
});

test("in a frame that allows no forms and no clipboard, the dialogs work or say why not", async ({
  page,
  baseURL,
}) => {
  const body = `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts allow-same-origin" allow="clipboard-write 'none'"
    width="700" height="650" src="${baseURL}#moves=4"></iframe>`;
  await page.route("**/blog.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("blog.html");
  const frame = page.frameLocator("iframe");
  await press(frame, "Share", "Copy link");
  await expect(frame.getByText(/for you to copy|^Copied$/)).toBeVisible();
  await frame.getByLabel("Paste moves").fill("77");
  await press(frame, "Open");
  await expect(button(frame, "Column 7")).toHaveAccessibleName("Column 7, 2 discs");
  await press(frame, "New game", "Start");
  await expect(button(frame, "Column 7")).toHaveAccessibleName("Column 7, 0 discs");
});
