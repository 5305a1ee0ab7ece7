import { expect } from "@playwright/test";
import { Envelope } from "../../www/live/envelope.js";
import {
  alternate,
  connection,
  expectHeights,
  invite,
  join,
  note,
  skipTime,
  test,
  visit,
} from "./friends.js";
import { button, play, press, reload, status, stored } from "./player.js";

/** The milliseconds after which a page drops a silent relay, and after which it asks a relay again. */
const [PATIENCE, POLL] = [8000, 25_000];

// Firefox reports each socket that fails.
test.use({ expectedFaults: /connection to (the server at )?ws:/ });

/** Publishes a changed copy of a page's log under its own key, as a tampered client would. */
async function forge(page, relay, change) {
  const [, room] = Object.entries(await stored(page)).find(([name]) => name.startsWith("upfour/live/"));
  const [, invitation, secret, key, , , , , , own] = room.split("|");
  await page.close();
  const envelope = new Envelope({ invitation, secret, key });
  const event = envelope.seal(
    `1 ${key} here ${change(own.slice(32))}`,
    Math.floor(Date.now() / 1000) + 60,
    true,
  );
  const blank = await page.context().newPage();
  await blank.goto(new URL("www/icon.svg", page.url()).href);
  const send = ([address, event]) =>
    new Promise((onmessage) => {
      const socket = Object.assign(new WebSocket(address), { onmessage: ({ data }) => onmessage(data) });
      socket.onopen = () => socket.send(JSON.stringify(["EVENT", event]));
    });
  expect(await blank.evaluate(send, [relay.address, { ...event }])).toContain("true");
}

test("with no relay a move is kept, through a reload, and a relay that forgot gets the game back", async ({
  pair: { ann, bob, link },
  relays: [relay],
  device,
}) => {
  await alternate([ann, bob], "12");
  await expect(status(ann)).toHaveText("Your turn");
  await bob.close();
  await relay.stop();
  await play(ann, "3");
  await reload(ann);
  await expect(connection(ann)).toHaveText(/^No relay answers. What you did is kept/);
  await relay.start();
  await expect(connection(ann)).toHaveText(/^Sent/, { timeout: 40_000 });
  const watcher = await join(await device(link));
  await expectHeights([watcher], "1110000");
  await expect(status(watcher)).toHaveText("Bob’s turn");
});

test.describe(() => {
  test.use({ relayCount: 3 });

  test("one relay hangs and one dies, and the third carries the game", async ({
    pair: { ann, bob },
    relays,
  }) => {
    await alternate([ann, bob], "12");
    relays[0].hang();
    await relays[1].stop();
    await alternate([ann, bob], "34");
    await reload(bob);
    await expect(connection(bob)).toHaveText(/^Sent/, { timeout: 40_000 });
    await alternate([ann, bob], "56");
    await expectHeights([ann, bob], "1111110");
  });
});

test("a relay that hangs or refuses is told of, and tried again @chromium", async ({
  pair: { ann, bob },
  relays: [relay],
}) => {
  await bob.goto("about:blank");
  relay.hang();
  await play(ann, "4");
  await expect(connection(ann)).toHaveText("Sending…");
  await skipTime(ann, PATIENCE);
  await expect(connection(ann)).toHaveText(/^No relay answers/);
  await relay.stop();
  await relay.start("--events-a-minute", "0");
  // Such a relay takes one event from each connection.
  await expect(connection(ann)).toHaveText(/^Sent/, { timeout: 40_000 });
  await press(ann, "Say something", "Oops");
  await expect(connection(ann)).toHaveText(/^Not sent yet: the relay says “rate-limited/);
  await relay.stop();
  await relay.start();
  await bob.goBack();
  await expect(status(bob)).toHaveText("Your turn", { timeout: 40_000 });
});

test.describe(() => {
  // The driver's stand-in for a socket needs them.
  test.use({ hasNewApis: true });

  test("messages that are lost, late, repeated, reordered or garbage change nothing @chromium", async ({
    device,
  }) => {
    const garble = (context) =>
      context.routeWebSocket(/127\.0\.0\.1/, (page) => {
        let count = 0;
        page.connectToServer().onMessage((message) => {
          if (!message.startsWith('["EVENT"')) return page.send(message);
          for (const junk of [
            "{",
            "null",
            '["EVENT","game",{"content":7}]',
            message.replace(/"sig":"./, '"sig":"'),
          ])
            page.send(junk);
          // The seventh is lost, and only asking again finds it.
          if (++count !== 7)
            for (const delay of [600 * (count % 3), 2000]) setTimeout(() => page.send(message), delay);
        });
      });
    const ann = await device(undefined, garble);
    const bob = await join(await device(await invite(ann, "Ann"), garble));
    const expectTurn = (page) =>
      expect(async () => {
        try {
          await expect(status(page)).toHaveText("Your turn", { timeout: 2000 });
          await expect(button(page, "Resign")).toBeVisible({ timeout: 2000 });
        } catch (error) {
          await skipTime(page, POLL);
          throw error;
        }
      }).toPass({ timeout: 40_000 });
    for (const [index, column] of [..."1234567"].entries()) {
      await expectTurn([ann, bob][index % 2]);
      await play([ann, bob][index % 2], column);
    }
    await expectTurn(bob);
    await expectHeights([ann, bob], "1111111");
  });
});

test("of two who join at once, one plays and the other is told", async ({ device, relays: [relay] }) => {
  const ann = await device();
  const link = await invite(ann, "Ann");
  await expect(connection(ann)).toHaveText("Sent.");
  const rivals = [await device(link), await device(link)];
  relay.hang();
  for (const rival of rivals) await join(rival);
  relay.wake();
  await expect(button(ann, "Resign")).toBeVisible();
  await play(ann, "4");
  const standings = () =>
    Promise.all(rivals.map(async (page) => /watching/.test(await note(page).innerText())));
  await expect.poll(async () => (await standings()).sort()).toEqual([false, true]);
  await alternate([rivals[(await standings()).indexOf(false)]], "5");
  await expectHeights([ann, ...rivals], "0001100");
});

test("clocks work between devices whose dates are years out, and a flag falls @chromium", async ({
  device,
}) => {
  const skew = (years) => (context) =>
    context.addInitScript((years) => {
      const now = Date.now;
      Date.now = () => now() + years * 31_536_000_000;
    }, years);
  const ann = await device(undefined, skew(-3));
  const link = await invite(ann, "Ann", () => ann.getByLabel("Clock").selectOption("1 min + 2 s"));
  const bob = await join(await device(link, skew(2)), "Bob");
  await alternate([ann, bob], "12");
  await expect(bob.getByRole("timer").first()).toHaveText(/^0:5\d$/);
  await expect(bob.getByRole("timer").last()).toHaveText("1:00");
  await skipTime(ann, 60_000);
  await expect(ann.locator("#detail")).toHaveText("Your time ran out.");
  await expect(bob.locator("#detail")).toHaveText("Ann ran out of time.");
  await expect(status(ann)).toHaveText("Bob wins");
  await expect(ann.getByRole("timer").first()).toHaveText("0:00");
});

for (const [cause, change] of [
  ["another player’s move", (log) => `${log}move:2:1:0:0,`],
  ["contradictory messages", (log) => log.replace("move:1:2", "move:1:3")],
  ["a message that is too long", (log) => log + "say:0,".repeat(5000)],
]) {
  test(`a peer who sends ${cause} stops the game, which keeps its moves @chromium`, async ({
    pair: { ann, bob },
    relays: [relay],
  }) => {
    await alternate([ann, bob], "12");
    await expect(status(ann)).toHaveText("Your turn");
    await forge(bob, relay, change);
    await expect(ann.locator("#detail")).toHaveText(`The game has stopped: Bob sent ${cause}.`);
    const again = await visit(ann.context(), ann.url());
    await expect(status(again)).toHaveText("Nobody wins");
    await expectHeights([again], "1100000");
    await press(again, "Review");
    await expect(again.locator("#review-note")).toBeVisible();
  });
}

test("a host's new list of relays is used without a new release @chromium", async ({ browser, site }) => {
  const context = await browser.newContext({ serviceWorkers: "allow" });
  const listed = site.relays.splice(0);
  const ann = await visit(context, site.url);
  await expect.poll(() => ann.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await invite(ann, "Ann");
  await expect(connection(ann)).toHaveText(/^No relay answers/);
  site.relays.push(...listed);
  await reload(ann);
  await expect(connection(ann)).toHaveText("Sent.");
  await context.close();
});

test("a cache's age does not move the clock, each query has a new id, and a clock keeps the screen on @chromium", async ({
  device,
}) => {
  const ann = await device(undefined, async (context) => {
    await context.route("**/relays.json", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), age: "109725" } });
    });
    await context.addInitScript(() => {
      window.locks = 0;
      const request = async () => ({ count: ++window.locks, release: () => window.locks-- });
      Object.defineProperty(navigator, "wakeLock", { value: { request } });
    });
  });
  const sent = [];
  ann.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload))));
  await invite(ann, "Ann", () => ann.getByLabel("Clock").selectOption("1 min + 2 s"));
  await expect(connection(ann)).toHaveText("Sent.");
  const [, event] = sent.find(([type]) => type === "EVENT");
  expect(Math.abs(event.created_at - Date.now() / 1000)).toBeLessThan(600);

  await press(ann, "Close", "Recent games");
  const queries = () => sent.filter(([type]) => type !== "EVENT").map(([type, id]) => `${type} ${id}`);
  await expect.poll(() => queries().slice(0, 3)).toEqual(["REQ game-1", "REQ game-2", "CLOSE game-1"]);

  expect(await ann.evaluate(() => locks)).toBe(1);
  await press(ann, "Close", "New game", "Start");
  await expect.poll(() => ann.evaluate(() => locks)).toBe(0);
});
