// Trunk runs this after each build, on the folder that becomes the site.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transformSync } from "esbuild";
import catalogue from "../../www/text/languages/en.js";
import { MINIFIED, sharingWithElement, target } from "./bundling.js";
import { seal, setAddress } from "./seal.js";
import { borrowGame } from "./search.js";
import { shrinkWasm } from "./shrink.js";
import { splitWasm } from "./split.js";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const isRelease = process.env.TRUNK_PROFILE === "release";
const LANGUAGES = readdirSync("www/text/languages").map((file) => basename(file, ".js"));
/** What only the npm package has: the types, which `tsc` reads too, and the search with its own `Game`. */
const FOR_NPM = "target/npm";

/** @type {(file: string, change: (text: string) => string) => void} */
const rewrite = (file, change) =>
  writeFileSync(join(site, file), change(readFileSync(join(site, file), "utf8")));

/** @param {string[]} sources The licences of the typeface, and of each package that these are from. */
function writeLicences(sources) {
  const packages = new Set(
    sources.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const texts = [...packages].map(
    (folder) =>
      `${folder.replace(/.*node_modules\//, "")}\n\n${readFileSync(join(folder, "LICENSE"), "utf8")}`,
  );
  const typeface = `Outfit\n\n${readFileSync("www/fonts/outfit-licence.txt", "utf8")}`;
  writeFileSync(join(site, "www/licences.txt"), [typeface, ...texts].join("\n\n"));
}

/** Bundles the page into `www/`, and gives the modules that come before the board is playable. */
async function bundle() {
  const { metafile } = await build({
    entryPoints: {
      "www/main": "www/main.js",
      "www/worker": "www/computer/worker.js",
      "www/style": "www/styles/main.css",
      "www/parts": "www/styles/parts.css",
      "www/frame": "www/element/frame.js",
      "upfour-board": "www/element/index.js",
    },
    outdir: site,
    ...MINIFIED,
    splitting: true,
    metafile: true,
    loader: { ".woff2": "file" },
    assetNames: "www/[name]",
    chunkNames: "www/[name]-[hash]",
    plugins: [
      ...sharingWithElement,
      {
        name: "The wasm’s loaders stay modules of their own",
        setup: (plugin) =>
          plugin.onResolve({ filter: /\/upfour\w*\.js$/ }, ({ path, resolveDir }) => ({
            // The element's own code is at the top of the site.
            path: `${basename(resolveDir) === "element" ? "." : ".."}/${basename(path).replace("search", isRelease ? "computer" : "$&")}`,
            external: true,
          })),
      },
    ],
  });
  writeLicences(Object.keys(metafile.inputs));
  const outputs = new Map(
    Object.entries(metafile.outputs).map(([path, { imports }]) => [basename(path), imports]),
  );
  const first = new Set(["main.js"]);
  for (const name of first) {
    for (const { path, kind, external } of outputs.get(name) ?? [])
      if (kind === "import-statement" && !external) first.add(basename(path));
  }
  return ["upfour_page.js", ...[...first].slice(1).map((name) => `www/${name}`)];
}

/** @param {string} html */
const fillWords = (html) => html.replace(/{{([a-z]+)}}/g, (_, /** @type {"name"} */ key) => catalogue[key]);

/** @type {(html: string, modules: string[]) => string} */
function completePage(html, modules) {
  const boot = transformSync(readFileSync("www/boot.js", "utf8"), {
    minify: true,
    target: "es5",
    format: "iife",
  }).code.trim();
  const hash = createHash("sha256").update(boot).digest("base64");
  return fillWords(html)
    .replace("script-src 'self'", `$& 'sha256-${hash}'`)
    .replace(/data-languages(="")?/, `data-languages="${LANGUAGES.join(" ")}"`)
    .replace(/data-second-half(="")?/, `data-second-half="${splitWasm(site)}"`)
    .replace("<!-- boot -->", () => `<script>${boot}</script>`)
    .replace("<!-- modules -->", modules.map((path) => `<link rel="modulepreload" href="${path}">`).join(""));
}

/** @param {string} types wasm-bindgen lists the raw exports, which are not for callers and take `any`. */
const exactTypes = (types) =>
  `/// <reference lib="esnext.disposable" />\n${types.replace(/(?<=^export interface InitOutput {\n)[^}]*/m, "    readonly memory: WebAssembly.Memory;\n")}`;

const modules = await bundle();
if (isRelease) shrinkWasm(site);
for (const file of readdirSync("www").filter((name) => /^(icon|manifest)/.test(name)))
  cpSync(join("www", file), join(site, "www", file));
const relay = process.env.UPFOUR_RELAY;
writeFileSync(join(site, "relays.json"), relay ? JSON.stringify([relay]) : readFileSync("www/relays.json"));
for (const file of ["upfour.js", "upfour_page.js", "upfour_search.js"])
  rewrite(file, (code) => transformSync(code, { minify: true, target, format: "esm" }).code);
mkdirSync(FOR_NPM, { recursive: true });
for (const file of readdirSync(site).filter((name) => name.endsWith(".d.ts"))) {
  writeFileSync(join(FOR_NPM, file), exactTypes(readFileSync(join(site, file), "utf8")));
  rmSync(join(site, file));
}
for (const file of ["upfour_search.js", "upfour_search_bg.wasm"])
  cpSync(join(site, file), join(FOR_NPM, file));
if (isRelease) borrowGame(site);
writeFileSync(join(site, "embed.html"), fillWords(readFileSync("www/element/embed.html", "utf8")));
writeFileSync(
  join(site, "service-worker.js"),
  `\n${transformSync(readFileSync("www/service-worker.js", "utf8"), { minify: true, target }).code}`,
);
rewrite("index.html", (html) => completePage(html, modules));
if (process.env.UPFOUR_ADDRESS) setAddress(site, process.env.UPFOUR_ADDRESS);

// `trunk serve` adds a script that reloads the page, which the policy would block and a cache would defeat.
const isLive = readFileSync(join(site, "index.html"), "utf8").includes("__TRUNK_ADDRESS__");
if (isLive)
  rewrite("index.html", (html) => html.replace(/<meta http-equiv="Content-Security-Policy"[^>]*>/, ""));
seal(site, isLive ? [] : undefined);
