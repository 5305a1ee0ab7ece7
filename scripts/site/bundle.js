// Bundles the page, and the board element for the site and for the npm package.
/** @import { BuildOptions, Plugin } from "esbuild" */
import { basename } from "node:path";
import { build } from "esbuild";
import manifest from "../../package.json" with { type: "json" };

/** esbuild lowers the syntax that these browsers lack, or fails. */
export const target = manifest.browserslist.map((browser) => browser.replace(" >= ", ""));

export const OPTIONS = /** @type {const} */ ({
  bundle: true,
  minify: true,
  legalComments: "none",
  format: "esm",
  charset: "utf8",
  target,
});

export const [ELEMENT, WORKER] = ["www/element/index.js", "www/computer/worker.js"];

/**
 * The sources import wasm-bindgen's loaders from the top of the checkout, where there are none.
 * @type {(find: (name: string) => { path: string, external?: boolean }) => Plugin}
 */
export const loadersAt = (find) => ({
  name: "loaders",
  setup: (plugin) =>
    plugin.onResolve({ filter: /^(\.\.\/)+upfour\w*\.js$/ }, ({ path }) => find(basename(path))),
});

/** @type {Plugin} The element takes its styles as text. The root and its font size are the host page's. */
export const elementStyles = {
  name: "element styles",
  setup: (plugin) =>
    plugin.onLoad({ filter: /element\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...OPTIONS, entryPoints: [path], write: false });
      const contents = outputFiles[0].text
        .replaceAll(":root", ".upfour")
        .replace(/([\d.]+)rem\b/g, (_, rems) => `${16 * rems}px`);
      return { contents, loader: "text" };
    }),
};

/** @param {string} site It gets the page in `www/`. */
export async function bundlePage(site) {
  const { metafile } = await build({
    ...OPTIONS,
    entryPoints: {
      main: "www/main.js",
      worker: WORKER,
      frame: "www/element/frame.js",
      style: "www/styles/main.css",
      parts: "www/styles/parts.css",
    },
    outdir: `${site}/www`,
    splitting: true,
    metafile: true,
    loader: { ".woff2": "file" },
    assetNames: "[name]",
    plugins: [loadersAt((name) => ({ path: `../${name}`, external: true }))],
  });
  return metafile;
}

/**
 * @param {string} outdir It has the loaders.
 * @param {BuildOptions["conditions"]} [conditions] They choose among the `imports` of `package.json`.
 */
export const bundleElement = (outdir, conditions) =>
  build({
    ...OPTIONS,
    entryPoints: { "upfour-board": ELEMENT, worker: WORKER },
    outdir,
    conditions,
    splitting: true,
    chunkNames: "board/[name]-[hash]",
    plugins: [elementStyles, loadersAt((name) => ({ path: `./${name}`, external: true }))],
  });
