import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { button, fragment, play } from "../page/player.js";
import { serve } from "../page/server.js";
import { CHECKOUT, run, test } from "./outside.js";

/** Unpacks the archive with the Pages workflow's own command, and gives the folder that it publishes. */
function unpack(downloads) {
  const workflow = readFileSync(join(downloads, "pages.yml"), "utf8");
  const [, command, published] = workflow.match(/name: Unpack\s+run: (.+)[\s\S]+?path: (.+)/);
  run(downloads, command);
  return join(downloads, published);
}

test.use({ serviceWorkers: "allow" });

for (const path of ["/", "/~ann/my%20games/v1.2/"]) {
  test(`the archive plays the computer under ${path}, and then offline`, async ({ page, downloads }) => {
    const server = await serve(unpack(downloads), path);
    await page.goto(`http://127.0.0.1:${server.address().port}${path}index.html`);
    await play(page, "4");
    await expect.poll(() => fragment(page)).toMatch(/moves=4\d$/);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    server.close();
    server.closeAllConnections();
    await page.reload();
    await button(page, "Hints").click();
    await expect(button(page, "Column 1")).toHaveAccessibleDescription(/win|loss|draw/);
    await page.goto(`${page.url().split("#")[0]}?lang=es`);
    await expect(page.getByRole("status")).toHaveText("Tu turno");
  });
}

test("sealing with an address gives the preview card a whole one", ({ downloads }) => {
  const site = unpack(downloads);
  const read = (file) => readFileSync(join(site, file), "utf8");
  const image = () => read("index.html").match(/"og:image" content="(.*?)"/)[1];
  const seal = (address) => run(site, `"${CHECKOUT}/scripts/seal-release" . ${address}`);
  expect(read(image())).toContain("PNG");
  for (const address of [
    "https://example.org/a",
    "https://example.org/a/",
    "https://example.org/a/index.html",
  ]) {
    seal(address);
    expect(image()).toBe("https://example.org/a/www/icon-card.png");
  }
  expect(read("service-worker.js")).toContain(
    createHash("sha256").update(read("index.html")).digest("base64"),
  );
  expect(() => seal("example.org")).toThrow("is not the web address of a folder");
});

test("the wasm does not name its builder's folders", ({ downloads }) => {
  test.skip(homedir().includes(" "), "Cargo cannot be given such a path");
  const site = unpack(downloads);
  const files = readdirSync(site).filter((name) => name.endsWith(".wasm"));
  const names = (file) => readFileSync(join(site, file)).includes(join(homedir(), ".cargo"));
  expect(files.map(names)).toEqual([false, false, false]);
});

test("a clone that asks for Windows line endings still has scripts that run", ({ repository }) => {
  run(repository, "git clone --quiet --config core.autocrlf=true source windows");
  expect(run(join(repository, "windows"), "git ls-files --eol")).not.toContain("w/crlf");
  run(repository, "bash -n windows/scripts/setup.sh");
});
