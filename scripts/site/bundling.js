// What esbuild needs for the page, and for the board element in the site and in the npm package.
/** @import { Plugin, PluginBuild } from "esbuild" */
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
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

const elementMessages = Object.entries(catalogue).filter(([key]) =>
  ELEMENT_KEYS.some((start) => key.startsWith(start)),
);

/** @type {Plugin} Each catalogue becomes a list of its messages, and all share one list of the keys. */
const sharingKeys = {
  name: "The catalogues share their keys",
  setup(plugin) {
    const keys = Object.keys(catalogue);
    plugin.onResolve({ filter: /^keys$/ }, ({ path }) => ({ path, namespace: "keys" }));
    plugin.onLoad({ filter: /^/, namespace: "keys" }, () => ({
      contents: `export default (messages) => Object.fromEntries("${keys}".split(",").map((key, at) => [key, messages[at]]))`,
    }));
    plugin.onLoad({ filter: /languages[\\/]\w+\.js$/ }, async ({ path }) => {
      const { default: messages } = await import(pathToFileURL(path).href);
      return {
        contents: `import keyed from "keys"; export default keyed(${JSON.stringify(keys.map((key) => messages[key]))})`,
      };
    });
  },
};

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
  rewriting(
    "www/text/builtin.js",
    () => `export default ${JSON.stringify(Object.fromEntries(elementMessages))}`,
  ),
  sharingKeys,
];

/** In the site, the page and the element share their modules. */
export const sharingWithElement = [
  ...forElement,
  // The page asks the computer for a puzzle's solution.
  rewriting(
    "www/puzzles/puzzles.json",
    (source) =>
      `export default ${JSON.stringify(JSON.parse(source), (name, value) => (name === "solution" ? undefined : value))}`,
  ),
  // Every part says something, so all that is shared lands in one file, which compresses better than five.
  rewriting("www/text/say.js", (source) => `import "../board/board.js";\n${source}`),
  replacingWorker('import { RemoteWorker as Worker } from "../element/remote-worker.js";'),
];
