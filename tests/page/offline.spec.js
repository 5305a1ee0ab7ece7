import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import {
  test as base,
  button,
  expectMoveCount,
  expectMoves,
  fragment,
  play,
  playable,
  press,
  reload,
} from "./player.js";
import { RELEASE, serve } from "./server.js";

const SEAL = join(import.meta.dirname, "../../scripts/seal-release");

/** A copy of the site on a host of its own. */
const test = base.extend({
  host: async ({ page }, use, info) => {
    const site = info.outputPath("site");
    cpSync(RELEASE, site, { recursive: true });
    const server = await serve(site, "/play/", 0, (...exchange) => host.quirk?.(...exchange));
    const host = {
      site,
      origin: `http://127.0.0.1:${server.address().port}`,
      async visit(path) {
        await page.goto(host.origin + path);
        await expect
          .poll(() =>
            page.evaluate(() =>
              navigator.serviceWorker.getRegistration().then((found) => found?.active?.state),
            ),
          )
          .toBe("activated");
      },
      release(title) {
        appendFileSync(`${site}/www/main.js`, `document.title = "${title}";`);
        execFileSync(SEAL, [site]);
      },
      stop() {
        server.close();
        server.closeAllConnections();
      },
    };
    await use(host);
    host.stop();
  },
});

async function expectToPlayOffline(page, host) {
  host.stop();
  await reload(page);
  await play(page, "1");
  await expectMoveCount(page, 4);
  await press(page, "Puzzles");
  await expect(button(page, "Daily puzzle")).toBeVisible();
}

/** Brings the tab back to the front, and says how the release that it then finds ends up. */
const lookForRelease = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    document.dispatchEvent(new Event("visibilitychange"));
    await new Promise((resolve) => registration.addEventListener("updatefound", resolve));
    const worker = registration.installing;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });

const GAME = "#seats=human,casual&moves=44";

test.describe("with a service worker @chromium", () => {
  test.use({ serviceWorkers: "allow" });

  test("a new release replaces the old whole, keeps the game, and plays offline", async ({ page, host }) => {
    await host.visit(`/play/${GAME}`);
    await page.evaluate(() => caches.open("another site's"));
    for (const title of ["Release B", "Release C"]) {
      host.release(title);
      await page.reload();
      await expect(page).toHaveTitle(title, { timeout: 30_000 });
    }
    await expectMoves(page, "44");
    const ours = expect.stringMatching(/^upfour /);
    expect(await page.evaluate(() => caches.keys())).toEqual(["another site's", ours, ours]);
    await expectToPlayOffline(page, host);
  });

  test("an open page finds a release, and moves to it only between games", async ({ page, host }) => {
    await host.visit("/play/#moves=44");
    await play(page, "1");
    // The new release's parts have other names.
    execFileSync("sh", ["-c", "mv www/share-*.js www/share-B.js"], { cwd: host.site });
    host.release("Release B");
    expect(await lookForRelease(page)).toBe("activated");
    await press(page, "Column 2", "Share", "Close");
    await expect(page).toHaveTitle("Upfour");
    await press(page, "New game", "Classic", "Start");
    await expect(page).toHaveTitle("Release B");
    expect(fragment(page)).toBe("rules=classic");
  });

  test("a release that arrives in a puzzle waits until the tab is hidden, and keeps the puzzle", async ({
    page,
    host,
  }) => {
    await host.visit("/play/#moves=44");
    await press(page, "Puzzles", "Rated puzzles");
    host.release("Release B");
    await lookForRelease(page);
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await expect(page).toHaveTitle("Release B");
    await press(page, "Back to my game");
    await expectMoves(page, "44");
  });

  test("a release with one old file is not used until the upload is finished", async ({ page, host }) => {
    await host.visit(`/play/${GAME}`);
    await press(page, "Mute");
    const style = `${host.site}/www/style.css`;
    const old = readFileSync(style, "utf8");
    writeFileSync(style, `${old}h1{opacity:.5}`);
    host.release("Release B");
    writeFileSync(style, old);
    expect(await lookForRelease(page)).toBe("redundant");

    writeFileSync(style, `${old}h1{opacity:.5}`);
    expect(await lookForRelease(page)).toBe("activated");
    await reload(page);
    await expect(page).toHaveTitle("Release B");
    await expect(page.locator("h1")).toHaveCSS("opacity", "0.5");
  });

  test("a cache that another app has cleared fills again", async ({ page, host }) => {
    await host.visit(`/play/${GAME}`);
    const count = async () => (await (await caches.open((await caches.keys())[0])).keys()).length;
    const whole = await page.evaluate(count);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await reload(page);
    await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
    await expect.poll(() => page.evaluate(count)).toBe(whole);
    await expectToPlayOffline(page, host);
  });

  test.describe(() => {
    test.use({ expectedFaults: /^http/ });
    const answer =
      (path, status, Location = "") =>
      (request, response) =>
        request.url === path && response.writeHead(status, { Location }).end();
    for (const [habit, path, quirk] of [
      ["redirects the page to its folder", "/play/index.html", answer("/play/index.html", 308, "/play/")],
      ["redirects the folder to its page", "/play/", answer("/play/", 302, "/play/index.html")],
      ["forbids the bare folder", "/play/index.html", answer("/play/", 403)],
      [
        "drops the folder's closing slash",
        "/play",
        (request, response) => {
          if (/^\/play\/(index.html)?$/.test(request.url))
            response.writeHead(301, { Location: "/play" }).end();
          else if (request.url === "/play") request.url += "/";
        },
      ],
    ]) {
      test(`a host that ${habit} reloads and plays offline`, async ({ page, host }) => {
        host.quirk = quirk;
        await host.visit(path + GAME);
        await reload(page);
        await expectToPlayOffline(page, host);
      });
    }
  });

  test("a release is sealed with a host's own files in it", async ({ page, host }) => {
    for (const name of ["my logo.svg", ".hidden.js", "_headers", "CNAME"])
      writeFileSync(`${host.site}/${name}`, name);
    host.quirk = (request, response) => /\/[._C]/.test(request.url) && response.writeHead(404).end();
    execFileSync(SEAL, [host.site]);
    await host.visit(`/play/${GAME}`);
    await expectToPlayOffline(page, host);
    expect(await page.evaluate(async () => (await fetch("my logo.svg")).ok)).toBe(true);
    expect(spawnSync(SEAL, [`${host.site}/www`]).status).toBe(1);
  });
});

test("wasm served under the wrong type still plays", async ({ page, host }) => {
  host.quirk = (request, response) =>
    request.url.endsWith(".wasm") && response.setHeader("Content-Type", "text/plain");
  await page.goto(`${host.origin}/play/#seats=casual,human`);
  await expectMoveCount(page, 1);
});

test("the content security policy refuses a script that is not one of the site's files", async ({ page }) => {
  await page.goto("./");
  await playable(page);
  const hasRun = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.intruded = true" }));
    return "intruded" in window;
  });
  expect(hasRun).toBe(false);
});

test("the app's icons have the sizes that its manifest gives @chromium", () => {
  const { icons } = JSON.parse(readFileSync(`${RELEASE}/www/manifest.json`, "utf8"));
  const sides = ({ src }) =>
    [16, 20].map((at) => readFileSync(`${RELEASE}/www/${src}`).readUInt32BE(at)).join("x");
  const pictures = icons.filter(({ type }) => type === "image/png");
  expect(pictures.map(sides)).toEqual(["192x192", "512x512"]);
  expect(pictures.map(({ sizes }) => sizes)).toEqual(pictures.map(sides));
});
