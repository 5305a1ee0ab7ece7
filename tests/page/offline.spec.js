import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { button, expectMoves, fragment, play, test } from "./player.js";
import { RELEASE, serve } from "./server.js";

test.use({ serviceWorkers: "allow" });

test("a new release replaces the old whole, keeps the game, and plays offline", async ({ page }, info) => {
  const site = info.outputPath("site");
  cpSync(RELEASE, site, { recursive: true });
  const server = await serve(site, "/play/");
  await page.goto(`http://127.0.0.1:${server.address().port}/play/#seats=human,perfect&moves=44`);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await page.evaluate(() => caches.open("another site's"));

  appendFileSync(`${site}/www/main.js`, 'document.title = "Release B";');
  execFileSync(fileURLToPath(new URL("../../scripts/seal-release", import.meta.url)), [site]);
  await page.reload();
  await expect(page).toHaveTitle("Release B", { timeout: 30_000 });
  await expectMoves(page, "44");
  expect(await page.evaluate(() => caches.keys())).toEqual([
    "another site's",
    expect.stringMatching(/^upfour /),
  ]);

  server.close();
  server.closeAllConnections();
  await page.reload();
  await play(page, "1");
  await expect.poll(() => fragment(page)).toMatch(/moves=441\d$/);
  await button(page, "Puzzles").click();
  await expect(button(page, "Daily puzzle")).toBeVisible();
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a wasm that cannot load is reported", async ({ page }) => {
    await page.route("**/upfour_bg.wasm", (route) =>
      route.fulfill({ contentType: "application/wasm", body: "junk" }),
    );
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("WebAssembly could not be loaded");
  });

  test("wasm served under the wrong type still plays", async ({ page, context }) => {
    await context.route("**/*.wasm", async (route) =>
      route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
    );
    await page.goto("./#seats=casual,human");
    await expect.poll(() => fragment(page)).toMatch(/moves=\d$/);
  });

  test("the content security policy refuses a script that is not one of the site's files", async ({
    page,
  }) => {
    await page.goto("./");
    await expect(page.addScriptTag({ content: "window.intruded = true" })).rejects.toThrow(
      /Content Security Policy/,
    );
  });
});
