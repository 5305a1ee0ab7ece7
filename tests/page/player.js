// What a player does and sees.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { forgetApis, LACKING_APIS } from "./baseline.js";
import { isLoopback } from "./relay.js";

/** Gives a check that nothing has gone wrong in a context. */
export async function watch(context, { hasNewApis, browserName, expectedFaults }) {
  // Firefox's driver itself needs some of them.
  if (!hasNewApis && browserName === "chromium") await context.addInitScript(forgetApis, LACKING_APIS);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => /^\w*Error\b/.test(message.text()) && faults.push(message.text()));
  context.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
  context.on("page", (page) =>
    page.on("websocket", (socket) => isLoopback(socket.url()) || faults.push(socket.url())),
  );
  return () => expect(faults.filter((fault) => !expectedFaults?.test(fault))).toEqual([]);
}

/** Every test runs without the APIs that the oldest browsers lack, and fails on an uncaught error or a missing file. */
export const test = base.extend({
  /** Those that a test brings about on purpose. */
  expectedFaults: [null, { option: true }],
  hasNewApis: [false, { option: true }],
  context: async ({ context, hasNewApis, browserName, expectedFaults }, use) => {
    const check = await watch(context, { hasNewApis, browserName, expectedFaults });
    await use(context);
    check();
  },
});

export const button = (scope, name) => scope.getByRole("button", { name: new RegExp(`^${name}\\b`) });
export const status = (page) => page.getByRole("status");
export const fragment = (page) => new URL(page.url()).hash.slice(1);
/** The fragment without the id of its game. */
export const position = (page) => fragment(page).replace(/^game=\w+&/, "");
export const moves = (page) => new URLSearchParams(fragment(page)).get("moves") ?? "";
export const expectMoves = (page, expected) => expect.poll(() => moves(page)).toBe(expected);
export const expectMoveCount = (page, count) => expect.poll(() => moves(page).length).toBe(count);
export const playable = (page) => expect(page.locator(".columns button").first()).toBeAttached();

/**
 * Goes to an address. Where only the fragment changes, the page does it: Firefox's driver can take that
 * for a new document, and wait for ever for it to load.
 */
export async function goTo(page, address) {
  const [base, link] = URL.parse(address, page.url())?.href.split("#") ?? [];
  if (!link || base !== page.url().split("#")[0]) return page.goto(address);
  await page.evaluate((link) => location.assign(`#${link}`), link);
  await expect.poll(async () => (await page.evaluate(() => location.href)) === page.url()).toBe(true);
}

export async function open(page, link = "rules=push-up") {
  await goTo(page, link ? `./#${link}` : "./");
  await playable(page);
}

export async function newTab(context, link = "") {
  const page = await context.newPage();
  await open(page, link);
  return page;
}

export async function reload(page) {
  await page.reload();
  await playable(page);
}

export async function play(page, columns) {
  for (const column of columns) await button(page, `Column ${column}`).click();
}

/** Puts a computer that always plays one column in the place of the worker. */
export const scriptComputer = (page, column) =>
  page.addInitScript((result) => {
    window.Worker = function () {
      const answer = (data) => setTimeout(() => this.onmessage({ data }));
      Object.assign(this, { postMessage: () => answer({ result }), terminate() {} });
      answer({ isReady: true });
    };
  }, column - 1);

/** Plays each column once it is the player's turn. */
export async function playInTurn(page, columns) {
  for (const column of columns) {
    await expect(status(page)).toHaveText("Your turn");
    await play(page, column);
  }
}

/** Firefox's driver would add to what a number field holds. */
export async function enter(page, label, text) {
  await page.getByLabel(label).press("ControlOrMeta+a");
  await page.keyboard.type(text);
}

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export const chooseRules = (page, name) => page.getByRole("radio", { name }).click();

/** Opens Recent games, and gives its items. */
export async function recentGames(page) {
  await press(page, "Recent games");
  await expect(page.getByRole("dialog")).toBeVisible();
  return page.locator(".games > li");
}

export async function importFile(page, contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import file")]);
  await chooser.setFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(contents) });
}

export async function exportFile(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

export const stored = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage).sort()));

/** The discs of a two-player game as the canvas shows them, and as the engine has them. */
function readBoard(page, link) {
  return page.evaluate(async (link) => {
    const { default: load, Game } = await import(new URL("upfour.js", location.href));
    await load();
    const game = Game.fromLink(link ?? location.hash);
    const [canvas, { cols }] = [document.querySelector(".board canvas"), game.state().settings];
    const [left, bottom, cell] = ["left", "bottom", "cell"].map(
      (name) =>
        Number.parseFloat(canvas.parentElement.style.getPropertyValue(`--${name}`)) * devicePixelRatio,
    );
    const drawn = Array.from(game.cells(), (_, index) => {
      const [x, y] = [
        left + ((index % cols) + 0.72) * cell,
        bottom - (Math.floor(index / cols) + 0.5) * cell,
      ];
      const [red, green, blue] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
      if (red < blue) return 0;
      return green < 0.6 * red ? 1 : 2;
    });
    return { drawn: drawn.join(""), cells: game.cells().join("") };
  }, link);
}

export const expectCanvasToMatchCells = (page, link) =>
  expect(async () => {
    const { drawn, cells } = await readBoard(page, link);
    expect(drawn).toBe(cells);
  }).toPass({ timeout: 15_000 });

export async function expectNoViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))).toEqual([]);
}
