import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import english from "../../www/text/languages/en.js";
import { button, expectMoves, open, play, playable, press, status, test } from "./player.js";

const inCheckout = (path) => join(import.meta.dirname, "../..", path);
const TAGS = readdirSync(inCheckout("www/text/languages")).map((file) => file.replace(".js", ""));
const catalogueOf = async (tag) => (await import(`../../www/text/languages/${tag}.js`)).default;

test("every language has every message, with its values and its plurals @chromium", async () => {
  const valuesOf = (message) => [...new Set((message.other ?? message).match(/{\w+}/g))].sort();
  const shapeOf = (catalogue, hasSingular = true) =>
    Object.fromEntries(
      Object.entries(catalogue).map(([key, message]) => [
        key,
        { values: valuesOf(message), hasSingular: hasSingular && Boolean(message.one) },
      ]),
    );
  for (const tag of TAGS) {
    const hasSingular = new Intl.PluralRules(tag).select(1) === "one";
    expect(shapeOf(await catalogueOf(tag)), tag).toEqual(shapeOf(english, hasSingular));
  }
});

// `tsc` finds a key that is used and missing.
test("no message is unused @chromium", () => {
  const scripts = readdirSync(inCheckout("www"), { recursive: true }).filter((path) =>
    /(?<!languages.\w+)\.js$/.test(path),
  );
  const read = (path) => readFileSync(inCheckout(path), "utf8");
  const source = [...scripts.map((path) => `www/${path}`), "index.html", "target/npm/upfour_page.d.ts"]
    .map(read)
    .join();
  const isNamed = (word) =>
    /^\d+$/.test(word) ||
    source.includes(`"${word}"`) ||
    source.includes(`{{${word}}}`) ||
    source.includes(`  ${word}:`);
  const patterns = [...source.matchAll(/`([a-z.-]+\.\${.*?)`/g)].map(
    ([, template]) =>
      new RegExp(
        `^${template
          .split(/\${.*?}/)
          .map((part) => part.replaceAll(".", "\\."))
          .join("([^.]+)")}$`,
      ),
  );
  const isUsed = (key) =>
    isNamed(key) || patterns.some((pattern) => key.match(pattern)?.slice(1).every(isNamed));
  expect(Object.keys(english).filter((key) => !isUsed(key))).toEqual([]);
  expect(["live.unheard-of", "hint.unheard-of"].filter(isUsed)).toEqual([]);
});

test.describe(() => {
  test.use({ locale: "de-AT" });

  test("the browser, the address and the menu each pick the language, and the game stays @chromium", async ({
    page,
  }) => {
    await open(page, "moves=44");
    await expect(status(page)).toHaveText("Rot ist dran");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(button(page, "Spalte 4")).toHaveAccessibleName("Spalte 4, 2 Steine");
    await page.goto("./?lang=FR-ca#rows=0");
    await expect(page.locator("#alert")).toHaveText(/Rangées doit être un entier de 1 à 200/);
    await press(page, "Partager");
    await expect(page.getByLabel("Lien vers cette position")).not.toHaveValue(/lang/);
    await press(page, "Fermer", "Langue");
    await page.getByRole("button", { name: "日本語" }).click();
    await expect(status(page)).toHaveText("赤の番");
    await open(page, "");
    await expectMoves(page, "44");
    await expect(status(page)).toHaveText("赤の番");
    await page.goto("./?lang=xx");
    await expect(status(page)).toHaveText("Rot ist dran");
  });

  test("a catalogue that does not come gives way to English @chromium", async ({ page }) => {
    await page.route("**/www/de-*.js", (route) => route.abort());
    await open(page);
    await play(page, "4");
    await expect(status(page)).toHaveText("Yellow’s turn");
  });
});

test("a board in another page speaks the language that it is given", async ({ page }) => {
  await page.goto("./embed.html?lang=es#moves=4");
  await expect(button(page, "Columna 4")).toHaveAccessibleName("Columna 4, 1 ficha");
});

test.describe(() => {
  test.use({ viewport: { width: 360, height: 640 } });

  /** The words that leave the window, or their own box. */
  function overflowing() {
    const shown = [
      ...(document.querySelector("dialog") ?? document).querySelectorAll(
        "button, label, h2, #status, #detail",
      ),
    ];
    const spills = (element) => {
      const { left, right, width } = element.getBoundingClientRect();
      const isCut =
        element.scrollWidth > element.clientWidth + 1 ||
        (element.id === "detail" && element.scrollHeight > element.clientHeight + 3);
      return width > 0 && !element.closest(".board, #move-list") && (left < 0 || right > innerWidth || isCut);
    };
    return shown.filter(spills).map(({ textContent }) => textContent);
  }

  for (const tag of TAGS) {
    test(`${tag} fits a phone of 360 px @chromium`, async ({ page }) => {
      const words = await catalogueOf(tag);
      const expectFit = async () => expect(await page.evaluate(overflowing)).toEqual([]);
      for (const link of [
        "",
        "seats=human,casual&moves=1717171",
        "review=7&moves=2243541",
        "edit=1",
        "puzzle=4&rules=classic&moves=4455",
        "lesson=4",
      ]) {
        await page.goto("about:blank");
        await page.goto(`./?lang=${tag}#${link}`);
        await playable(page);
        if (/^(review|edit|puzzle|lesson)/.test(link)) await expect(page.locator(".panel")).toBeVisible();
        await expectFit();
      }
      await page.keyboard.press("Escape");
      for (const id of ["new-game", "invite", "share", "recent", "puzzles", "language"]) {
        await page.locator(`#${id}`).dispatchEvent("click");
        await expect(page.getByRole("dialog")).toHaveAccessibleName(words[id]);
        await expectFit();
      }
    });
  }
});
