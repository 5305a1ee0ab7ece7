// The model of tests/native/session/model.rs, with real tabs, history and storage.
// Each game has a move cap of its own, by which the model knows it.
import { expect } from "@playwright/test";
import {
  exportFile,
  importFile,
  newTab,
  open,
  playable,
  press,
  recentGames,
  reload,
  test,
} from "./player.js";

/** Storage is full for as long as this cookie is set. */
function obeyCookie() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...values) {
    if (document.cookie.includes("full")) throw new DOMException("", "QuotaExceededError");
    setItem.apply(this, values);
  };
}

const click = (tab, selector) =>
  tab.evaluate((selector) => document.querySelector(selector).click(), selector);

test("three tabs at random lose no move, double no game, and count each result once", async ({
  context,
  baseURL,
}) => {
  let seed = 1;
  const random = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  await context.addInitScript(obeyCookie);
  let [games, isFull] = [0, false];
  const freshLink = () =>
    `game=g${games}&rules=push-up&rows=3&cols=4&connect=3&move-cap=${1001 + games++}&moves=2`;
  const tabs = [await newTab(context, freshLink()), await newTab(context), await newTab(context)];
  const [shown, links, files] = [new Set(), [], []];
  const pick = (items) => items[random(items.length)];

  /** Leaving a screen steps back in the history, which takes a moment. */
  const settledLink = (tab) =>
    tab.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 40));
      return location.hash.slice(1);
    });
  async function walk(tab, steps) {
    await tab.evaluate((steps) => void setTimeout(() => history.go(steps), 20), steps);
    await tab.waitForTimeout(250);
    if (!tab.url().startsWith(baseURL)) await tab.goForward();
    await playable(tab);
  }
  async function mendStorage() {
    await context.clearCookies();
    isFull = false;
    for (const tab of tabs) await reload(tab);
  }
  const actions = [
    ...Array(9).fill((tab) => click(tab, `.columns button:nth-child(${1 + random(4)})`)),
    ...Array(3).fill((tab) => click(tab, "#undo")),
    (tab) => click(tab, "#redo"),
    (tab) => click(tab, "#review"),
    (tab) => tab.keyboard.press("Escape"),
    (tab) => open(tab, "lesson=1"),
    (tab) => open(tab, freshLink()),
    (tab) => links.length && open(tab, pick(links)),
    (tab) => reload(tab),
    (tab) => walk(tab, -1),
    (tab) => walk(tab, 1),
    async (tab) => {
      await press(tab, "Share");
      if (files.length && random(2)) await importFile(tab, pick(files));
      else {
        const file = await exportFile(tab, "Export file");
        if (file.includes("id=")) files.push(file);
        await tab.keyboard.press("Escape");
      }
      await expect(tab.getByRole("dialog")).toBeHidden();
    },
    async () => {
      if (isFull) return mendStorage();
      await context.addCookies([{ name: "full", value: "1", url: baseURL }]);
      isFull = true;
    },
  ];
  for (let step = 0; step < 80; step++) {
    const tab = pick(tabs);
    await tab.bringToFront();
    await pick(actions)(tab);
    const link = await settledLink(tab);
    if (!/^game.*moves/.test(link)) continue;
    if (!shown.has(link) && !isFull) links.push(link);
    shown.add(link);
  }

  await mendStorage();
  const last = await newTab(context);
  await recentGames(last);
  const file = await exportFile(last, "Export all");
  const caps = [...file.matchAll(/^game.* rules=\S*move-cap=(\d+)/gm)].map(([, cap]) => Number(cap) - 1001);
  expect(caps.sort((a, b) => a - b)).toEqual([...Array(games).keys()]);
  // A link that holds a move which is not stored would add it.
  for (const link of shown) {
    await open(last, link);
    await expect(last.locator("#score")).not.toHaveText(/[2-9]|1.*1/);
  }
  await reload(last);
  await recentGames(last);
  expect(await exportFile(last, "Export all")).toBe(file);
  expect(shown.size).toBeGreaterThan(10);
});
