// A move's delay between two browsers, and the time to rejoin a game of 200 moves.
import { chromium } from "@playwright/test";
import { invite, join, visit } from "../../tests/page/friends.js";
import { enter } from "../../tests/page/player.js";
import { Relay } from "../../tests/page/relay.js";
import { RELEASE, serve } from "../../tests/page/server.js";
import { report } from "./report.js";

const [MOVES, SIDE, REJOINS] = [200, 20, 9];

/**
 * Runs in the page. Its clocks can be put forward, so that the game need not wait for the pace.
 * They go together, or the page would take each step for sleep, and query and greet again.
 */
function instrument() {
  const [age, now] = [performance.now.bind(performance), Date.now];
  const time = () => performance.timeOrigin + age();
  const times = { lateness: 0, seen: {} };
  Date.now = () => now() + times.lateness;
  performance.now = () => age() + times.lateness;
  window.times = times;
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        if (data.startsWith('["EVENT"')) times.heard = time();
        if (data.startsWith('["EOSE"')) times.roundTrip ??= time() - times.asked;
      });
    }
    send(message) {
      times[message.startsWith('["EVENT"') ? "sent" : "asked"] = time();
      super.send(message);
    }
  };
  addEventListener("click", () => Object.assign(times, { released: time() }), true);
  new MutationObserver(() => {
    if (document.querySelector(".columns button")) times.playable ??= age();
    const isMyTurn = document.querySelector("#status")?.textContent === "Your turn";
    if (isMyTurn) times.myTurn ??= age();
    if (isMyTurn && !times.wasMyTurn)
      times.shown = new Promise((resolve) => requestAnimationFrame(() => resolve([times.heard, time()])));
    times.wasMyTurn = isMyTurn;
  }).observe(document, { subtree: true, childList: true });
}

const relay = await Relay.start("--events-a-minute", "100000");
const site = await serve(RELEASE, "/");
site.relays = [relay.address];
const url = `http://127.0.0.1:${site.address().port}/`;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

async function device(address) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  await context.addInitScript(instrument);
  return visit(context, address);
}

const myTurn = (page) => page.waitForFunction(() => times.wasMyTurn);
let made = 0;
async function move(page) {
  await myTurn(page);
  await page.evaluate(
    (column) => {
      times.lateness += 3000;
      document.querySelectorAll(".columns button")[column].click();
    },
    (7 * made++) % SIDE,
  );
}

const ann = await device(`${url}#rows=${SIDE}&cols=${SIDE}&connect=${SIDE}&repetitions=0`);
const link = await invite(ann, "Ann", async () => {
  await ann.getByText("All settings").click();
  await enter(ann, "Line length", String(SIDE));
});
const players = [ann, await join(await device(link), "Bob")];
await ann.getByRole("button", { name: "Resign" }).waitFor();

const [totals, deliveries] = [[], []];
while (made < MOVES) {
  const [mover, friend] = [players[made % 2], players[1 - (made % 2)]];
  await move(mover);
  await myTurn(friend);
  const [heard, shown] = await friend.evaluate(() => times.shown);
  const { released, sent } = await mover.evaluate(() => ({ ...times, shown: null }));
  totals.push(shown - released);
  deliveries.push(heard - sent);
  if (made < 40) await friend.waitForTimeout(700);
}
console.log("median / 95th percentile / worst (samples)");
report("release to the friend's first frame", totals);
report("the relay's delivery", deliveries);
report(
  "the difference",
  totals.map((total, index) => total - deliveries[index]),
);

// Bob comes back to a move that was made while he was away.
const [context, address] = [players[1].context(), players[1].url()];
await players[1].getByRole("button", { name: "Share" }).click();
const position = await players[1].getByLabel("Link to this position").inputValue();
await players[1].close();
const [rejoins, opens, roundTrips] = [[], [], []];
for (let round = 0; round < REJOINS; round++) {
  await move(ann);
  await ann.waitForTimeout(1500);
  const bob = await visit(context, address);
  await myTurn(bob);
  await bob.waitForFunction(() => times.roundTrip);
  rejoins.push(await bob.evaluate(() => times.myTurn));
  roundTrips.push(await bob.evaluate(() => times.roundTrip));
  await move(bob);
  await myTurn(ann);
  await bob.close();
  await ann.waitForTimeout(1500);
  const reader = await visit(context, position);
  opens.push(await reader.evaluate(() => times.playable));
  await reader.close();
}
const ratio = report("rejoining, until the missed move shows", rejoins) / report("opening its link", opens);
report("a query's round trip", roundTrips);
console.log(`rejoining takes ${ratio.toFixed(2)} times as long as opening`);
await browser.close();
await relay.stop();
site.close();
