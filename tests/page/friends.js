// People on devices of their own, with a site and relays that are theirs alone.
import { expect } from "@playwright/test";
import { test as base, button, play, playable, press, status, watch } from "./player.js";
import { Relay } from "./relay.js";
import { RELEASE, serve } from "./server.js";

export const test = base.extend({
  relayCount: [1, { option: true }],
  relays: async ({ relayCount }, use) => {
    const relays = await Promise.all(Array.from({ length: relayCount }, () => Relay.start()));
    await use(relays);
    await Promise.all(relays.map((relay) => relay.stop()));
  },
  site: async ({ relays }, use) => {
    const server = await serve(RELEASE, "/");
    server.relays = relays.map(({ address }) => address);
    await use(Object.assign(server, { url: `http://127.0.0.1:${server.address().port}/` }));
    server.close();
    server.closeAllConnections();
  },
  /** Opens an address on a new device, which `prepare` may set up first. */
  device: async ({ browser, browserName, hasNewApis, expectedFaults, site }, use) => {
    const [contexts, checks] = [[], []];
    await use(async (address = site.url, prepare = () => {}) => {
      const context = await browser.newContext();
      contexts.push(context);
      checks.push(await watch(context, { browserName, hasNewApis, expectedFaults }));
      await prepare(context);
      return visit(context, address);
    });
    await Promise.all(contexts.map((context) => context.close()));
    for (const check of checks) check();
  },
  /** Ann has invited Bob to a classic game, and he has joined. */
  pair: async ({ device, site }, use) => {
    const ann = await device(`${site.url}#rules=classic`);
    const link = await invite(ann, "Ann");
    const bob = await join(await device(link), "Bob");
    await expect(button(ann, "Resign")).toBeVisible();
    await use({ ann, bob, link });
  },
});

export async function visit(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await playable(page);
  return page;
}

export async function invite(page, name, choose = () => {}) {
  await press(page, "Invite a friend");
  await page.getByLabel("Your name").fill(name);
  await choose();
  await press(page, "Create invitation");
  return page.getByRole("textbox", { name: "Invitation link" }).inputValue();
}

export async function join(page, name = "") {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  return page;
}

/** Each of the pages in turn plays the next column. */
export async function alternate(pages, columns) {
  for (const [index, column] of [...columns].entries()) {
    const page = pages[index % pages.length];
    await expect(status(page)).toHaveText("Your turn");
    await play(page, column);
  }
}

/** Lets time pass on a device, so that a test need not wait for a time limit. */
export const skipTime = (page, milliseconds) =>
  page.evaluate((milliseconds) => {
    for (const clock of [Date, performance]) {
      const now = clock.now.bind(clock);
      clock.now = () => now() + milliseconds;
    }
  }, milliseconds);

export const connection = (page) => page.locator("#connection");
export const note = (page) => page.locator("#live-note");

/** The discs in each column, as their buttons say. */
export async function expectHeights(pages, heights) {
  const read = (buttons) =>
    buttons.map((each) => each.getAttribute("aria-label").match(/, (\w+)/)[1]).join("");
  for (const page of pages)
    await expect.poll(() => page.locator(".columns button").evaluateAll(read)).toBe(heights);
}
