// What esbuild needs for the page, and for the board element in the site and in the npm package.
/** @import { Plugin, PluginBuild } from "esbuild" */
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "esbuild";
import catalogue from "../../www/text/languages/en.js";

const { browserslist } = JSON.parse(readFileSync("package.json", "utf8"));
/** @type {string[]} esbuild lowers the syntax that these browsers lack, or fails. */
export const target = browserslist.map((/** @type {string} */ browser) => browser.replace(" >= ", ""));

export const MINIFIED = /** @type {const} */ ({
  bundle: true,
  minify: true,
  legalComments: "none",
  format: "esm",
  charset: "utf8",
  target,
});

/** How the keys of the messages that the element can say begin. */
const ELEMENT_KEYS = [
  ...["advice", "board.", "computer.", "detail.", "element.", "four", "player.", "problem."],
  ...["puzzle.good", "puzzle.open-goal", "puzzle.wrong", "retry", "setting.", "slip.", "status."],
  ...["twist.", "undo", "unopened.link"],
];

/** @param {boolean} ofElement Or else the rest. */
function messages(ofElement) {
  const isWanted = (/** @type {string} */ key) =>
    ELEMENT_KEYS.some((start) => key.startsWith(start)) === ofElement;
  return JSON.stringify(Object.fromEntries(Object.entries(catalogue).filter(([key]) => isWanted(key))));
}

/** @type {(file: string, contents: (source: string) => string) => Plugin} */
const rewriting = (file, contents) => ({
  name: `Rewrites ${file}`,
  setup: (plugin) =>
    plugin.onLoad({ filter: new RegExp(`${file.replaceAll("/", "[\\\\/]")}$`) }, ({ path }) => ({
      contents: contents(readFileSync(path, "utf8")),
      resolveDir: dirname(path),
      loader: "js",
    })),
});

/** @param {string} module Code that defines the `Worker` which the search's client will see. */
export const replacingWorker = (module) =>
  rewriting("www/computer/client.js", (source) => `${module}\n${source}`);

async function elementStyles() {
  const { outputFiles } = await build({
    ...MINIFIED,
    entryPoints: ["www/element/element.css"],
    write: false,
  });
  return outputFiles[0].text
    .replaceAll(":root", ".upfour")
    .replace(/([\d.]+)rem\b/g, (_, rems) => `${16 * rems}px`);
}

/** The element takes its styles as text, and has only its own messages built in. */
export const forElement = [
  {
    name: "The element’s styles are text",
    setup: (/** @type {PluginBuild} */ plugin) =>
      plugin.onLoad({ filter: /element\.css$/ }, async () => ({
        contents: await elementStyles(),
        loader: "text",
      })),
  },
  rewriting("www/text/builtin.js", () => `export default ${messages(true)}`),
  rewriting("www/text/languages/en.js", () => `export default ${messages(false)}`),
];

/** In the site, the page and the element share their modules. */
export const sharingWithElement = [
  ...forElement,
  // Every part says something, so all that is shared lands in one file, which compresses better than five.
  rewriting("www/text/say.js", (source) => `import "../board/board.js";\n${source}`),
  replacingWorker('import { RemoteWorker as Worker } from "../element/remote-worker.js";'),
];
