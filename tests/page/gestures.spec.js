import { expect } from "@playwright/test";
import {
  button,
  expectCanvasToMatchCells,
  expectMoves,
  moves,
  open,
  play,
  position,
  press,
  test,
} from "./player.js";

test.use({ reducedMotion: "no-preference" });

async function middle(locator) {
  await expect(locator).toBeVisible();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

const TWICE = {
  click: async (page, target) => page.mouse.dblclick(...(await middle(target)), { delay: 30 }),
  tap: async (page, target) => {
    const [[x, y], devtools] = [await middle(target), await page.context().newCDPSession(page)];
    // Each touch bears its time, so that a busy machine cannot pull the two taps apart.
    const start = Date.now() / 1000 - 0.2;
    for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [{ x, y }] : [];
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + index / 16 });
    }
  },
  Enter: async (page, target) => {
    await target.focus();
    for (const _ of [1, 2]) await page.keyboard.press("Enter");
  },
};

const LOST = "rules=push-up&seats=human,strong&moves=14732265";
/** The button, the game and the presses that bring it up, and the address after one press of it. */
const ONCE = [
  ["Play the computer", "moves=12", [], /seats=human,\w+&moves=12$/],
  ["Start", "moves=1", ["New game"], /^rules=push-up$/],
  ["Cancel", "moves=1", ["New game"], /^rules=push-up&moves=1$/],
  ["Play again", LOST, [], /^rules=push-up&seats=strong,human(&moves=\d)?$/],
  ["Back to my game", "moves=1", ["Puzzles", "Rated puzzles"], /^rules=push-up&moves=1$/],
  ["Try again", "rules=classic&moves=44", ["Review"], /^rules=classic&moves=44$/],
  ["Next", "moves=1", ["Puzzles", "Learn the push", "Column 4"], /^lesson=2&.*5$/],
];

for (const [gesture, twice] of Object.entries(TWICE)) {
  test.describe(() => {
    test.use({ viewport: { width: 390, height: 640 }, hasTouch: gesture === "tap" });
    test(`a double ${gesture} does one thing${gesture === "Enter" ? "" : " @chromium"}`, async ({ page }) => {
      for (const [name, link, before, after] of ONCE) {
        await open(page, link);
        await press(page, ...before);
        await page.waitForTimeout(550);
        await twice(page, button(page, name));
        await page.waitForTimeout(550);
        expect(position(page), name).toMatch(after);
        await expect(page.locator("dialog, #hints[aria-pressed=true]"), name).toHaveCount(0);
      }
    });

    test(`on the board and on Undo, each ${gesture} counts${gesture === "tap" ? " @chromium" : ""}`, async ({
      page,
    }) => {
      await open(page, "moves=123");
      await twice(page, button(page, "Undo"));
      await twice(page, button(page, "Column 4"));
      await expectMoves(page, "144");
    });
  });
}

test("when a button goes away, a later Enter plays nothing either", async ({ page }) => {
  await open(page, "moves=1717171");
  await button(page, "Play again").press("Enter");
  await page.waitForTimeout(600);
  await page.keyboard.press("Enter");
  await page.keyboard.press("1");
  await expectMoves(page, "1");
});

test("a key that is held plays once", async ({ page }) => {
  await open(page);
  await button(page, "Column 2").focus();
  for (const key of ["4", "Enter"]) {
    for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await expectMoves(page, "42");
});

test("a column's number shows as it is typed, however slowly, and must exist", async ({ page }) => {
  await open(page, "cols=12");
  await page.keyboard.type("13\n");
  await expect(page.getByText("There is no column 13")).toBeVisible();
  await page.waitForTimeout(600);
  await page.keyboard.press("Enter");
  expect(moves(page)).toBe("");
  await page.keyboard.type("19");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("2\n3\n");
  await expectMoves(page, "12,3");

  await open(page, "cols=200");
  await page.keyboard.type("150", { delay: 1100 });
  await expect(page.getByText("Column 150: press Enter")).toBeVisible();
  await page.keyboard.press("Enter");
  await expectMoves(page, "150");
});

test("shortcuts and digits work on other layouts @chromium", async ({ page, context }) => {
  await open(page);
  await play(page, "12");
  const devtools = await context.newCDPSession(page);
  const CONTROL = 2;
  for (const [layout, key, code, modifiers, expected] of [
    ["Russian", "я", "KeyZ", CONTROL, "1"],
    ["Greek", "υ", "KeyY", CONTROL, "12"],
    ["German", "z", "KeyY", CONTROL, "1"],
    ["French", "'", "Digit4", 0, "14"],
    ["French", "-", "Digit6", 0, "146"],
    ["Dvorak", ";", "KeyZ", CONTROL, "146"],
    ["Persian", "۳", "Digit3", 0, "1463"],
  ]) {
    for (const type of ["keyDown", "keyUp"])
      await devtools.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
    await expect.poll(() => moves(page), layout).toBe(expected);
  }
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true });
  test("a finger previews, slides to choose, plays by release, and cancels by sliding away @chromium", async ({
    page,
    context,
  }) => {
    await open(page, "moves=444444333");
    const devtools = await context.newCDPSession(page);
    async function touch(type, target) {
      const [x, y] = target ? await middle(target) : [];
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: target ? [{ x, y }] : [] });
    }
    await touch("touchStart", button(page, "Column 3"));
    await expectCanvasToMatchCells(page, "moves=4444443333");
    await touch("touchMove", button(page, "Column 4"));
    await expectCanvasToMatchCells(page, "moves=4444443334");
    await touch("touchMove", page.locator("h1"));
    await expectCanvasToMatchCells(page, "moves=444444333");
    await touch("touchEnd");

    await touch("touchStart", button(page, "Column 1"));
    await touch("touchMove", button(page, "Column 6"));
    await touch("touchEnd");
    await expectMoves(page, "4444443336");
  });

  test("fingers pinch and pan a large board, and play nothing by it @chromium", async ({ page, context }) => {
    await open(page, "rows=200&cols=200");
    const devtools = await context.newCDPSession(page);
    async function drag(from, to) {
      const at = (part) => from.map((x, id) => ({ id, x: x + part * (to[id] - x), y: 400 }));
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (const part of [0.25, 0.5, 0.75, 1])
        await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(part) });
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    const box = () => button(page, "Column 100").boundingBox();
    await drag([150, 250], [100, 300]);
    await expect.poll(async () => Math.round((await box()).width)).toBe(52);
    const { x } = await box();
    await drag([300], [100]);
    await expect.poll(async () => (await box()).x).toBeLessThan(x - 100);
    expect(moves(page)).toBe("");
  });
});
