import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { expectMoves, play } from "../page/player.js";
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
