import { expect } from "@playwright/test";
import {
  button,
  chooseRules,
  expectMoves,
  exportFile,
  fragment,
  goTo,
  importFile,
  moves,
  newTab,
  open,
  play,
  press,
  reload,
  status,
  test,
} from "./player.js";

const note = (page) => page.locator("#review-note");
const list = (page) => page.locator("#move-list p");
const shown = (page) => page.locator("#move-list [aria-current=true]");

async function pressCell(page, column, row) {
  const element = button(page, `Column ${column}`);
  const [bottom, cell] = await page
    .locator(".board")
    .evaluate((board) =>
      ["bottom", "cell"].map((name) => Number.parseFloat(board.style.getPropertyValue(`--${name}`))),
    );
  const [{ x, width }, { y }] = [await element.boundingBox(), await page.locator(".board").boundingBox()];
  const point = [x + width / 2, y + bottom - (row - 0.5) * cell];
  await (test.info().title.includes("finger") ? page.touchscreen.tap(...point) : page.mouse.click(...point));
}

test("moves make variations, keys walk them, and a link and a file carry the notes as text", async ({
  page,
  browser,
}) => {
  await open(page, "rules=classic");
  await play(page, "445");
  await press(page, "Undo");
  await play(page, "3");
  await press(page, "Review");
  await expect(list(page)).toHaveText(["443", "5"]);
  for (const key of ["ArrowLeft", "ArrowLeft", "7", "1"]) await page.keyboard.press(key);
  await expect(list(page)).toHaveText(["44", "71", "3", "5"]);
  await press(page, "Edit");
  await page.getByLabel("Comment on this move").pressSequentially("<i>Try</i> 12");
  await page.getByLabel("Study’s name").fill("Edges & all");
  await press(page, "Mark cells");
  await pressCell(page, 2, 3);
  await expect.poll(() => fragment(page)).toMatch(/mark[.\w]+=\d+:2\.3&.*moves=443$/);
  await shown(page).focus();
  for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  await expect(shown(page)).toHaveAccessibleName("Move 2: Yellow, column 4");
  await expect(shown(page)).toBeFocused();
  await expect(button(page, "Delete line")).toBeDisabled();
  await list(page).last().getByRole("button").click();
  await press(page, "Delete line", "Share");
  const link = await page.getByLabel("Link to this study").inputValue();
  const file = await exportFile(page, "Export file");
  await press(page, "Close");
  await page.keyboard.press("Escape");
  await expectMoves(page, "443");

  for (const openStudy of [
    (other) => goTo(other, link),
    (other) => press(other, "Share").then(() => importFile(other, file)),
  ]) {
    const context = await browser.newContext();
    const other = await newTab(context);
    await openStudy(other);
    await expect(other.getByRole("heading", { name: "Edges & all" })).toBeVisible();
    await expect(other.locator("#study-task")).toHaveText("<i>Try</i> 12");
    await expect(other.locator("#move-list")).toBeHidden();
    await press(other, "Show answer", "Edit");
    await expect(list(other)).toHaveText(["44", "71<i>Try</i> 12", "3"]);
    await expect(other.getByLabel("Study’s name")).toHaveValue("Edges & all");
    await context.close();
  }
});

test("a mistake says why, and its refutation can be stepped through and read cell by cell", async ({
  page,
}) => {
  await open(page, "review=5&rules=classic&moves=44551");
  await expect(note(page)).toContainText(
    /It missed column (3: a double threat, in columns 2 and 6|6: a double threat, in columns 3 and 7)/,
  );
  await open(page, "review=7&moves=2243541");
  await expect(note(page)).toContainText("It left Yellow’s threat in column 1 open.");
  await press(page, "Show why");
  await expect(status(page)).toHaveText("Yellow wins");
  await button(page, "Column 5").focus();
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(".reader")).toHaveText("Yellow, row 1, column 5, move 1 of the line");
  await page.getByRole("button", { name: "Back", exact: true }).click();
  await expect(note(page)).toContainText("Step 0 of 1");
});

test("a mistake is tried again as a puzzle, where a wrong move says why", async ({ page }) => {
  await open(page, "rules=classic&seats=human,strong&moves=17172737");
  await press(page, "Review");
  await expect(page.locator("#marks")).toHaveText(/^Red: accuracy \d+%\sYellow: accuracy/);
  await open(page, "puzzle=6&set=retry&rules=classic&moves=171727");
  await play(page, "3");
  await expect(page.locator("#puzzle-note")).toContainText("It left Yellow’s threat in column 7 open.");
  await expectMoves(page, "171727");
  await press(page, "Show why");
  await expect(status(page)).toHaveText("Yellow wins");

  await open(page, "review=0&rules=classic&board=.XX..../.OO....&turn=O&moves=7");
  await press(page, "Next mistake", "Try again");
  await expect(page.locator("#puzzle-title")).toHaveText("Try again");
  await play(page, "4");
  await expect(page.locator("#puzzle-note")).toHaveText("That is better.");
  await page.goBack();
  await expect(note(page)).toContainText("Move 1 was a blunder");
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a finger sets up a position, which is shared as a puzzle with its goal @chromium", async ({
    page,
  }) => {
    await open(page, "rules=classic");
    await press(page, "New game", "Set up a position");
    await expect(button(page, "Analyse")).toBeVisible();
    await page.waitForTimeout(600);
    for (const column of [2, 3, 7]) await pressCell(page, column, 4);
    await pressCell(page, 7, 1);
    await page.getByLabel("To move").selectOption("Red");
    await reload(page);
    expect(fragment(page)).toBe("edit=1&rules=classic&board=.XX....&turn=X");
    await press(page, "Analyse");
    await expect(note(page)).toHaveText("With best play: win in 2 for Red.");
    await press(page, "Share");
    await goTo(page, await page.getByLabel("Link to this puzzle").inputValue());
    await expect(page.locator("#puzzle-note")).toHaveText("You are Red. Win in 2 moves.");
    await play(page, "4");
    await expect(page.locator("#puzzle-note")).toHaveText("Win with this move.");
    await press(page, "Share");
    await expect(page.getByLabel("Link to this puzzle")).toHaveValue(/turn=X$/);
    await expect(page.getByLabel("Link to this position")).toBeHidden();
  });
});

test("a pasted grid is edited by keyboard and played on, and another solver's address opens", async ({
  page,
}) => {
  await open(page, "edit=1&rules=classic");
  await press(page, "Paste a grid");
  await page.getByLabel("Paste moves or a link").fill("⚪⚪⚪🟡⚪⚪⚪\n⚪⚪🔴🔴⚪⚪⚪");
  await press(page, "Open", "Yellow");
  await page.keyboard.press("1");
  await expect.poll(() => fragment(page)).toBe("edit=1&rules=classic&board=...O.../O.XX...&turn=X");
  await press(page, "Play on");
  await play(page, "5");
  await expect.poll(() => moves(page)).toMatch(/^5\d$/);
  await page.goto("./?pos=4453");
  await expect.poll(() => fragment(page)).toBe("rules=classic&moves=4453");
});

test("a newcomer is offered the introduction, and the tactics follow on from the menu", async ({ page }) => {
  await open(page, "");
  await press(page, "New here");
  await play(page, "4");
  await press(page, "Back to my game");
  await expect(button(page, "New here")).toBeHidden();
  await chooseRules(page, "Classic");
  await press(page, "Puzzles", "Tactics: classic");
  await play(page, "4");
  await press(page, "Next");
  await expect(page.locator("#puzzle-title")).toHaveText("Tactics: classic, 2 of 3");
});

test("a line of a study that was not played can become its main line", async ({ page }) => {
  await open(page, "review=3&branch=1:7&rules=classic&moves=44");
  await press(page, "Edit", "Promote line");
  await expect(list(page)).toHaveText(["47", "4"]);
});

test("a comment that two copies have changed shows both versions, until one is kept", async ({ page }) => {
  const study = (text) => `review=1&game=a&comment=1:${text}&rules=classic&moves=44`;
  await open(page, study("first"));
  await press(page, "Show answer", "Edit");
  await page.getByLabel("Comment on this move").fill("mine");
  await open(page, study("theirs"));
  await expect(list(page)).toHaveText(["4minetheirschanged in two copies4"]);
  await expect(page.locator("p.conflict")).toContainText("Another copy has the comment “theirs”.");
  await press(page, "Keep only this version");
  await reload(page);
  await expect(list(page)).toHaveText(["4mine4"]);
  await expect(page.locator("p.conflict")).toBeHidden();
});

test("two quick Enters make two lines of a comment", async ({ page }) => {
  await open(page, "review=1&moves=4");
  await press(page, "Edit");
  const comment = page.getByLabel("Comment on this move");
  await comment.pressSequentially("a\n\nb");
  await expect(comment).toHaveValue("a\n\nb");
});

test("a study and a set of puzzles print alone, with the answers on a page of their own @chromium", async ({
  page,
}) => {
  const pages = async () => String(await page.pdf()).match(/\/Type \/Page\b/g).length;
  await open(page, "review=4&title=%54raps&comment=4:%3Cb%3Ewin&rules=classic&moves=4455326");
  await press(page, "Show answer", "Edit", "Print");
  await expect(page.locator("#worksheet")).toBeHidden();
  expect(await pages()).toBe(2);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".panel")).toBeHidden();
  await expect(page.locator("#worksheet li")).toHaveText([/to move.*<b>win$/, "3 2 6"]);
  await page.emulateMedia({ media: null });
  await press(page, "Puzzles", "By theme", "Browse Win in one");
  await press(page.getByRole("dialog"), "Print");
  await expect(page.locator(".questions li")).toHaveCount(12);
  expect(await pages()).toBe(3);
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 664 } });

  test("a phone has rows of moves both ways up", async ({ page }) => {
    await open(page, "review=7&rules=classic&moves=4455667");
    for (const size of [
      { width: 664, height: 340 },
      { width: 390, height: 664 },
    ]) {
      await page.setViewportSize(size);
      await expect(page.locator("#move-list")).toBeInViewport({ ratio: 0.99 });
      expect((await page.locator("#move-list").boundingBox()).height).toBeGreaterThan(60);
    }
  });

  test("a tall board keeps its bottom row in sight, into a review and out of it", async ({ page }) => {
    const hidden = (box) => box.scrollHeight - box.clientHeight - box.scrollTop;
    for (const link of ["rows=40&cols=40&moves=20,20,20,21", "rows=20&moves=44444444"]) {
      await open(page, `rules=classic&${link}`);
      for (const [name, arrived] of [
        ["Review", note(page)],
        ["Back to my game", button(page, "Invite a friend")],
      ]) {
        await press(page, name);
        await expect(arrived).toBeVisible();
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
        expect(await page.locator(".scroller").evaluate(hidden), `${name} in ${link}`).toBeLessThan(2);
      }
    }
  });
});
