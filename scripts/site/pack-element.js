// Adds `upfour/board` to the folder of the npm package, which has the facade and its inline forms.
/** @import { Plugin } from "esbuild" */
import { basename, resolve } from "node:path";
import { build } from "esbuild";
import { forElement, MINIFIED, replacingWorker } from "./bundling.js";

const outdir = resolve(process.argv[2]);
const [ELEMENT, WORKER] = ["www/element/index.js", "www/computer/worker.js"];

/** @type {(find: (name: string) => { path: string, external?: boolean }) => Plugin} */
const findingFacade = (find) => ({
  name: "Finds the wasm’s loaders",
  setup: (plugin) =>
    plugin.onResolve({ filter: /^\.\.\/.*\/upfour\w*\.js$/ }, ({ path }) => find(basename(path))),
});

await build({
  ...MINIFIED,
  entryPoints: { "upfour-board": ELEMENT, worker: WORKER },
  outdir,
  splitting: true,
  chunkNames: "upfour-board-[name]-[hash]",
  plugins: [...forElement, findingFacade((name) => ({ path: `./${name}`, external: true }))],
});

// A development server moves a module away from its other files, so there the worker is inline too.
const inline = { ...MINIFIED, tsconfigRaw: {}, define: { "import.meta.url": "location.href" } };
const inlineFacade = findingFacade((name) => ({ path: resolve(outdir, name.replace(".js", "-inline.js")) }));
const worker = await build({ ...inline, entryPoints: [WORKER], plugins: [inlineFacade], write: false });
const inlineWorker = `let script;
  function Worker(_, options) {
    script ??= URL.createObjectURL(new Blob([${JSON.stringify(worker.outputFiles[0].text)}], { type: "text/javascript" }));
    return new globalThis.Worker(script, options);
  }`;
await build({
  ...inline,
  entryPoints: { "upfour-board-inline": ELEMENT },
  outdir,
  plugins: [...forElement, inlineFacade, replacingWorker(inlineWorker)],
});
