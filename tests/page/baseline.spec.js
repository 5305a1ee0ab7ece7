// Every test runs without the newer APIs. These read the built site too, for what no test reaches.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { LACKING_APIS, LACKING_CSS } from "./baseline.js";
import { expectCanvasToMatchCells, expectMoves, open, play, press, test } from "./player.js";
import { RELEASE } from "./server.js";

const textOf = (ending) =>
  readdirSync(RELEASE, { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => readFileSync(join(RELEASE, path), "utf8"))
    .join("\n");

test("the scripts name no API that the oldest browsers lack, but those that they ask about first @chromium", () => {
  const words = new Set(textOf(".js").match(/(?<![.\w"'])\w+\.\w+|(?<=new )\w+/g));
  const spellings = ([name, member]) =>
    member ? [`${name}.${member}`, `${name.toLowerCase()}.${member}`] : [name];
  expect(
    LACKING_APIS.flatMap(spellings)
      .filter((word) => words.has(word))
      .sort(),
  ).toEqual([
    "Symbol.dispose",
    "Uint8Array.fromBase64",
    "Uint8Array.fromHex",
    "navigator.share",
    "navigator.wakeLock",
  ]);
});

test("the styles use nothing that the oldest browsers lack, but refinements @chromium", () => {
  const css = textOf(".css");
  const [selectors, features] = [css.match(/(?<=^|[{}])[^{}]+(?={)/g).join(" "), css.match(/[\w-]+[:(]/g)];
  const isUsed = (feature) =>
    (/^[:@]/.test(feature) ? selectors.match(/[:@][\w-]+/g) : features).includes(feature);
  const refinements = [
    "forced-color-adjust:",
    "print-color-adjust:",
    "scrollbar-color:",
    "scrollbar-width:",
    "text-wrap:",
    "user-select:",
  ];
  expect(LACKING_CSS.filter((feature) => !/^:?-/.test(feature) && isUsed(feature)).sort()).toEqual(
    refinements,
  );
});

const BROKEN_AUDIO = {
  missing: () => delete window.AudioContext,
  failing: () => Object.assign(AudioParam.prototype, { setValueAtTime: () => JSON.parse("sound") }),
};
for (const [kind, script] of Object.entries(BROKEN_AUDIO)) {
  test.describe(() => {
    test.use({ expectedFaults: kind === "failing" ? /JSON|^Error$/ : null });
    test(`play goes on when sound is ${kind}`, async ({ page }) => {
      await page.addInitScript(script);
      await open(page);
      await play(page, "445");
      await press(page, "Undo");
      await expectMoves(page, "44");
      await expectCanvasToMatchCells(page);
    });
  });
}

test("sound comes back after the browser has suspended it @chromium", async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        window.audio = super();
      }
    };
  });
  await open(page);
  await play(page, "4");
  await page.evaluate(() => audio.suspend());
  await play(page, "4");
  await expect.poll(() => page.evaluate(() => audio.state)).toBe("running");
});

test.describe(() => {
  test.use({ expectedFaults: /./ });
  const serve = (pattern, contentType, body) => (page) =>
    page.route(pattern, (route) => route.fulfill({ contentType, body }));
  for (const [cause, bringAbout] of Object.entries({
    "has no WebAssembly": (page) => page.addInitScript(() => delete window.WebAssembly),
    "cannot compile the wasm": serve("**/*.wasm", "application/wasm", "junk"),
    "cannot parse the script": serve("**/main.js", "text/javascript", "a ?! b"),
    "cannot fetch the script": (page) => page.route("**/main.js", (route) => route.abort()),
  })) {
    test(`a browser that ${cause} gets advice`, async ({ page }) => {
      await bringAbout(page);
      await page.goto("./");
      await expect(page.getByRole("alert")).toContainText("Safari 16.4, Firefox 115, Chrome 110");
      await expect(page.getByText("Loading…")).toBeHidden();
    });
  }
});
