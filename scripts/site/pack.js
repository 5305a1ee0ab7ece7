// Adds `upfour/board` and the inline modules to the folder of the npm package, which has the wasm and its loaders.
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { bundleElement, ELEMENT, elementStyles, loadersAt, OPTIONS, WORKER } from "./bundle.js";

const outdir = resolve(process.argv[2]);

await bundleElement(outdir, ["upfour-package"]);

// A development server moves a package's modules away from its other files, so there all is inline.
for (const name of ["upfour", "upfour_search"]) {
  const wasm = readFileSync(join(outdir, `${name}_bg.wasm`), "base64");
  writeFileSync(
    join(outdir, `${name}-inline.js`),
    `import load from "./${name}.js";
export * from "./${name}.js";
export default (source) => load(source ?? { module_or_path: "data:application/wasm;base64,${wasm}" });
`,
  );
}

const plugins = [
  elementStyles,
  loadersAt((name) => ({ path: join(outdir, name.replace(".js", "-inline.js")) })),
];
// Otherwise the user's bundler would look for the wasm's files too.
const define = { "import.meta.url": "location.href" };
const worker = await build({ ...OPTIONS, entryPoints: [WORKER], plugins, define, write: false });
await build({
  ...OPTIONS,
  entryPoints: { "upfour-board-inline": ELEMENT },
  outdir,
  conditions: ["upfour-inline"],
  plugins,
  define: { ...define, WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
});
