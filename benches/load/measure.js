// First visits to `dist/`, served with gzip, in a Chromium with a slow connection.
import { cpSync, globSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, expect } from "@playwright/test";
import sirv from "sirv";
import { notePlayableTime } from "../../tests/page/playable-time.js";
import { RELEASE } from "../../tests/page/server.js";

const VISITS = 7;
const TARGET = 2500;
/** 1.6 Mbit/s down and 750 kbit/s up, in bytes a second. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

using site = mkdtempDisposableSync(join(tmpdir(), "upfour-"));
cpSync(RELEASE, site.path, { recursive: true });
for (const path of globSync(`${site.path}/**/*.{html,js,css,wasm,json,svg}`))
  writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
await using server = createServer(sirv(site.path, { gzip: true }));
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
await using browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

async function visit(language) {
  await using page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(notePlayableTime);
  await page.goto(`http://127.0.0.1:${server.address().port}/?lang=${language}`, { waitUntil: "commit" });
  const result = await page.evaluate(async () => {
    const time = await window.playableTime;
    const files = performance.getEntries().filter(({ responseEnd }) => responseEnd <= time);
    return { time, bytes: files.reduce((sum, file) => sum + file.encodedBodySize, 0) };
  });
  await page.locator(".columns button").first().click();
  await expect(page).toHaveURL(/moves=1/);
  return result;
}

for (const language of ["en", "fr"]) {
  const visits = [];
  while (visits.length < VISITS) visits.push(await visit(language));
  visits.sort((a, b) => a.time - b.time);
  const [median, worst] = [visits[VISITS >> 1], visits.at(-1)];
  console.log(
    `${language}: playable in a median of ${Math.round(median.time)} ms and at worst ${Math.round(worst.time)} ms,`,
    `after ${Math.round(median.bytes / 1000)} KB gzipped; the target is ${TARGET} ms`,
  );
}
