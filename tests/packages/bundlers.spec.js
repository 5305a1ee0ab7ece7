import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { build, createServer } from "vite";
import webpack from "webpack";
import { serve } from "../page/server.js";
import { test } from "./outside.js";

const FILES = {
  "index.html": '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script>',
  "main.js": `import load, { Game } from "upfour";
    import "upfour/board";
    document.documentElement.append(
      Object.assign(document.createElement("upfour-board"), { link: "rules=classic&seats=human,strong&moves=17171" }),
    );
    load().then(() => {
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => document.body.append("column " + data);
      worker.postMessage(Game.fromLink("rules=classic&moves=17171").link());
    });`,
  "worker.js": `import load, { Computer } from "upfour/search";
    onmessage = ({ data }) => load().then(() => postMessage(new Computer().choose(data, 1, 500)));`,
};

async function hosted(folder) {
  const server = await serve(folder, "/");
  return { port: server.address().port, close: () => server.close() };
}

const withWebpack = (mode) => async (root) => {
  const path = join(root, "out");
  const result = await promisify(webpack)({ mode, context: root, entry: "./main.js", output: { path } });
  expect(result.toJson().errors).toEqual([]);
  writeFileSync(join(path, "index.html"), FILES["index.html"].replace('type="module"', "defer"));
  return hosted(path);
};

const BUNDLERS = {
  "Vite's development server": async (root) => {
    // Told of every module, it has no need to reload the page when it finds the worker's.
    const optimizeDeps = { include: ["upfour", "upfour/search", "upfour/board"], force: true };
    const vite = await createServer({
      root,
      optimizeDeps,
      logLevel: "error",
      server: { host: "127.0.0.1", port: 0 },
    });
    await vite.listen();
    return { port: vite.httpServer.address().port, close: () => vite.close() };
  },
  "a Vite build": async (root) => {
    await build({ root, logLevel: "error" });
    return hosted(join(root, "dist"));
  },
  "a webpack build for development": withWebpack("development"),
  "a webpack build for production": withWebpack("production"),
};

for (const [index, [name, start]] of Object.entries(BUNDLERS).entries()) {
  test(`the package works in a page, a worker and the board element through ${name}`, async ({
    page,
    example,
  }) => {
    const root = join(example, `bundled-${index}`);
    mkdirSync(root);
    for (const [file, text] of Object.entries(FILES)) writeFileSync(join(root, file), text);
    const server = await start(root);
    await page.goto(`http://127.0.0.1:${server.port}/`);
    await expect(page.locator("body")).toHaveText("column 0");
    await expect(page.locator("upfour-board")).toContainText("Yellow played column 1.");
    await server.close();
  });
}
