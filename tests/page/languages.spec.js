import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import english from "../../www/text/languages/en.js";
import { catalogueOf, TAGS } from "./catalogues.js";
import { button, expectMoves, open, play, press, status, test } from "./player.js";

const inCheckout = (path) => join(import.meta.dirname, "../..", path);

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
    await page.goto("./?lang=it");
    await expect(status(page)).toHaveText("赤の番");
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
  test.use({ locale: "ja-JP", expectedFaults: /./ });

  test("the page speaks the visitor's language while it loads, and when that fails @chromium", async ({
    page,
  }) => {
    const words = await catalogueOf("ja");
    const held = new Promise((resolve) => page.route("**/upfour_page_bg.wasm", resolve));
    await page.route("**/www/ja-*.js", (route) => route.abort());
    await page.goto("./", { waitUntil: "commit" });
    await expect(status(page)).toHaveText(words.loading);
    await (await held).abort();
    await expect(page.getByRole("alert")).toHaveText(words.advice);
  });
});

test("a redraw leaves what the browser has translated", async ({ page }) => {
  await open(page, "moves=44");
  await status(page).evaluate((element) => element.replaceChildren("Tocca al rosso"));
  await press(page, "Mute");
  await expect(status(page)).toHaveText("Tocca al rosso");
  await play(page, "4");
  await expect(status(page)).toHaveText("Yellow’s turn");
});

test("Enter and Escape belong to an input method while it composes", async ({ page }) => {
  async function compose(field, key) {
    // The second is how Safari marks the key that ends the composing.
    for (const mark of [{ isComposing: true }, { keyCode: 229 }])
      await field.dispatchEvent("keydown", { key, ...mark });
  }
  await open(page, "review=1&moves=4");
  await press(page, "Edit");
  const name = page.getByLabel("Study’s name");
  await name.focus();
  await compose(name, "Escape");
  await expect(name).toBeFocused();
  await name.dispatchEvent("keydown", { key: "Escape" });
  await expect(name).not.toBeFocused();

  await press(page, "Share");
  const pasted = page.getByLabel("Paste moves or a link");
  await pasted.fill("４４５３");
  await compose(pasted, "Enter");
  await expect(pasted).toBeVisible();
  await pasted.dispatchEvent("keydown", { key: "Enter" });
  await expectMoves(page, "4453");
  await expect(pasted).toBeHidden();
});
