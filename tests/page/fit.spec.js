// Every screen and dialog, in every language, on the narrowest phone.
import { expect } from "@playwright/test";
import { catalogueOf, TAGS } from "./catalogues.js";
import { playable, test } from "./player.js";

test.use({ hasNewApis: true, viewport: { width: 320, height: 568 } });

/** Runs in the page: the words that leave the window, or their own box. */
function overflowing() {
  const scope = document.querySelector("dialog") ?? document.body;
  const ruler = document.createElement("canvas").getContext("2d");
  const ARROW = 18;

  function cutOptions(select) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    const room =
      select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - ARROW;
    ruler.font = font;
    return [...select.options].map(({ text }) => text).filter((text) => ruler.measureText(text).width > room);
  }

  function spills(element) {
    const { left, right, bottom } = element.getBoundingClientRect();
    const { textOverflow, overflowY } = getComputedStyle(element);
    const isWide = element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0;
    const isTall = element.scrollHeight > element.clientHeight + 3 && element.clientHeight > 0;
    const isSqueezed = element.matches("button:not(.card)") && element.clientHeight > 56;
    const mayScroll = element.closest(".content, #move-list, .club");
    return (
      isSqueezed ||
      left < 0 ||
      right > innerWidth ||
      (bottom > innerHeight - 2 && !mayScroll) ||
      (isWide && textOverflow !== "ellipsis") ||
      (isTall && overflowY !== "auto")
    );
  }

  const isShown = (element) =>
    element.getClientRects().length && !element.closest(".unseen, .columns, details:not([open]) > div");
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const boxes = all("button, label, h1, h2, h3, p, li, .chip, .hint, .content, #aside, #marks");
  return [
    ...boxes.filter(spills).map(({ textContent }) => textContent),
    ...all("select").flatMap(cutOptions),
  ];
}

const LONG_NAME = "w".repeat(100);
const STUDY = `review=4&title=${LONG_NAME}&comment=4:${LONG_NAME}&rules=classic&moves=4455326`;

async function visitor(page, tag) {
  const words = await catalogueOf(tag);
  return {
    async visit(link) {
      await page.goto("about:blank");
      await page.goto(`./?lang=${tag}#${link}`);
      await playable(page);
      if (/^(review|edit|puzzle|lesson)/.test(link)) await expect(page.locator(".panel")).toBeVisible();
    },
    /** By the keys of their names. A key spares the wait that keeps two clicks from being a double click. */
    async press(...keys) {
      for (const key of keys) {
        const scope = (await page.locator("dialog").count()) ? page.locator("dialog") : page;
        const target = scope.getByRole("button", { name: new RegExp(`^${words[key]}`) }).first();
        const opensDialog = await target.getAttribute("aria-haspopup");
        await target.dispatchEvent("click");
        if (opensDialog) await expect(page.getByRole("dialog")).toBeVisible();
      }
    },
    async expectFit(where) {
      await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
      expect.soft(await page.evaluate(overflowing), where).toEqual([]);
    },
    expectDialog: (key) => expect(page.getByRole("dialog")).toHaveAccessibleName(words[key]),
  };
}

test("the check finds words that do not fit @chromium", async ({ page }) => {
  await (await visitor(page, "en")).visit("edit=1");
  await page.evaluate((text) => {
    document.querySelector("option").text = `${text} option`;
    document.querySelector("#undo").textContent = `${text} button`;
  }, LONG_NAME);
  expect(await page.evaluate(overflowing)).toEqual(
    expect.arrayContaining([`${LONG_NAME} option`, `${LONG_NAME} button`]),
  );
});

for (const tag of TAGS) {
  test(`every screen fits 320 px in ${tag} @chromium`, async ({ page }) => {
    const { visit, press, expectFit, expectDialog } = await visitor(page, tag);
    for (const link of [
      "",
      "rules=classic",
      "seats=human,beginner&moves=44",
      "seats=human,casual&moves=1717171",
      "moves=4444444444",
      "players=8&cols=9&moves=1",
      "seats=casual,casual",
      "rows=0",
      "edit=1",
      "edit=1&players=8",
      "lesson=4",
    ]) {
      await visit(link);
      await expectFit(link);
    }

    await visit(STUDY);
    await expectFit("a task");
    await press("study.show-answer");
    await expectFit("a study");
    await press("study.edit");
    await expectFit("editing a study");

    await visit("rules=classic&moves=462136");
    await page.keyboard.press("5");
    await press("review");
    await expect(page.locator(".coaching button").first()).toHaveAttribute("aria-disabled", "false");
    await expectFit("a review");
    await press("review.show-why");
    await expectFit("a reason");
    await press("review.try-again");
    await expect(page.locator("#puzzle-note")).toBeVisible();
    await page.keyboard.press("5");
    await expect(page.locator(".panel .primary")).toBeVisible();
    await expectFit("another try");
    await visit("rules=classic");
    await expectFit("what is waiting today");

    await visit("puzzle=5&set=blocks&rules=classic&moves=17171");
    await page.keyboard.press("2");
    await expect(page.locator(".panel [aria-pressed]")).toBeVisible();
    await expectFit("a wrong move in a puzzle");

    await visit("");
    await press("invite", "club.start");
    await expectDialog("club.start");
    await press("club.create");
    await expect(page.getByRole("table")).toBeVisible();
    await press("club.take-part");
    await expectFit("a club");
    await press("club.wall");
    await expectFit("a wall");

    await visit("moves=112233");
    await press("threats");
    await expectFit("threats");

    await visit("rules=classic&moves=445");
    await press("hints");
    await expect(page.locator(".hint:not(.estimate)")).toHaveCount(7);
    await expectFit("hints");
    for (const width of [360, 390]) {
      await page.setViewportSize({ width, height: 740 });
      await expectFit(`hints at ${width} px`);
    }
  });

  test(`every dialog fits 320 px in ${tag} @chromium`, async ({ page }) => {
    const { visit, press, expectFit, expectDialog } = await visitor(page, tag);
    await visit(STUDY);
    await page.keyboard.press("1");
    await press("leave");
    await page.keyboard.press("4");
    for (const keys of [
      ["new-game"],
      ["new-game", "ladder.title"],
      ["invite"],
      ["invite", "club.start"],
      ["share"],
      ["share", "embed.title"],
      ["recent"],
      ["language"],
      ["puzzles"],
      ["puzzles", "set.themes"],
    ]) {
      await press(...keys);
      await expectDialog(keys.at(-1));
      for (const summary of await page.locator("dialog summary").all()) await summary.dispatchEvent("click");
      if (keys[0] === "recent") await expect(page.getByRole("dialog")).toContainText(LONG_NAME);
      await expectFit(keys.join());
      if (keys.at(-1) === "set.themes") break;
      await page.keyboard.press("Escape");
      await expect(page.locator("dialog")).toHaveCount(0);
    }
    await page.locator("dialog .plain").first().click();
    await expectDialog("set.win-in-one");
    await expectFit("a set of puzzles");
  });
}
