import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { alternate, expectHeights, invite, join } from "../page/friends.js";
import { expectMoves, play } from "../page/player.js";
import { isLoopback } from "../page/relay.js";
import { CHECKOUT, test } from "./outside.js";

test.use({ serviceWorkers: "allow" });

test("trunk serve reloads the page after a change, with the game", async ({ page, downloads }, info) => {
  const [port, watched] = [await findFreePort("127.0.0.1"), `${downloads}/watched`];
  mkdirSync(watched);
  const options = [
    "--release",
    "--address",
    "127.0.0.1",
    "--port",
    port,
    "--dist",
    info.outputPath("site"),
    "--watch",
    watched,
  ];
  const trunk = spawn("trunk", ["serve", ...options], { cwd: CHECKOUT, stdio: "ignore" });
  try {
    await expect(() => page.goto(`http://127.0.0.1:${port}/#moves=4`)).toPass({ timeout: 600_000 });
    await play(page, "5");
    const reloaded = page.waitForEvent("load", { timeout: 120_000 });
    writeFileSync(`${watched}/change`, "1");
    await reloaded;
    await play(page, "6");
    await expectMoves(page, "456");
  } finally {
    trunk.kill();
  }
});

test("scripts/play lists only its own relay, two windows play through it, and it ends with the script", async ({
  context,
}) => {
  const port = await findFreePort("127.0.0.1");
  const address = `http://127.0.0.1:${port}/`;
  const server = spawn("scripts/play", ["--port", port], { cwd: CHECKOUT, stdio: "ignore" });
  let relays;
  try {
    await expect(async () => {
      relays = await (await fetch(`${address}relays.json`)).json();
    }).toPass({ timeout: 600_000 });
    expect(relays.map(isLoopback)).toEqual([true]);
    const [ann, bob] = [await context.newPage(), await context.newPage()];
    await ann.goto(address);
    await bob.goto(await invite(ann, "Ann"));
    await join(bob);
    await alternate([ann, bob], "45");
    await expectHeights([ann, bob], "0001100");
  } finally {
    server.kill();
  }
  await expect(() =>
    expect(fetch(relays[0].replace("ws", "http"))).rejects.toMatchObject({ cause: { code: "ECONNREFUSED" } }),
  ).toPass();
});
