// Trunk runs this after each build, on the folder that becomes the site.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transformSync } from "esbuild";
import catalogue from "../../www/text/en.js";
import { seal } from "./seal.js";
import { splitWasm } from "./split.js";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const { browserslist } = JSON.parse(readFileSync("package.json", "utf8"));
/** esbuild lowers the syntax that these browsers lack, or fails. */
const target = browserslist.map((/** @type {string} */ browser) => browser.replace(" >= ", ""));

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
      main: "www/main.js",
      worker: "www/computer/worker.js",
      style: "www/styles/main.css",
      parts: "www/styles/parts.css",
    },
    outdir: join(site, "www"),
    bundle: true,
    splitting: true,
    minify: true,
    legalComments: "none",
    metafile: true,
    format: "esm",
    charset: "utf8",
    target,
    loader: { ".woff2": "file" },
    assetNames: "[name]",
    plugins: [
      {
        name: "The wasm’s loaders stay modules of their own",
        setup: (plugin) =>
          plugin.onResolve({ filter: /\/upfour\w*\.js$/ }, ({ path }) => ({
            path: `../${basename(path)}`,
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

/** @type {(html: string, modules: string[]) => string} */
function completePage(html, modules) {
  const boot = transformSync(readFileSync("www/boot.js", "utf8"), {
    minify: true,
    target: "es5",
    format: "iife",
  }).code.trim();
  const hash = createHash("sha256").update(boot).digest("base64");
  return html
    .replace("script-src 'self'", `$& 'sha256-${hash}'`)
    .replace(/data-second-half(="")?/, `data-second-half="${splitWasm(site)}"`)
    .replace("<!-- boot -->", () => `<script>${boot}</script>`)
    .replace("<!-- modules -->", modules.map((path) => `<link rel="modulepreload" href="${path}">`).join(""))
    .replace(/{{([a-z]+)}}/g, (_, /** @type {"name"} */ key) => catalogue[key]);
}

/** @param {string} types wasm-bindgen lists the raw exports, which are not for callers and take `any`. */
const exactTypes = (types) =>
  `/// <reference lib="esnext.disposable" />\n${types.replace(/(?<=^export interface InitOutput {\n)[^}]*/m, "    readonly memory: WebAssembly.Memory;\n")}`;

const modules = await bundle();
for (const file of readdirSync("www").filter((name) => /^(icon|manifest)/.test(name)))
  cpSync(join("www", file), join(site, "www", file));
const relay = process.env.UPFOUR_RELAY;
writeFileSync(join(site, "relays.json"), relay ? JSON.stringify([relay]) : readFileSync("www/relays.json"));
for (const file of ["upfour.js", "upfour_page.js", "upfour_search.js"])
  rewrite(file, (code) => transformSync(code, { minify: true, target, format: "esm" }).code);
for (const file of readdirSync(site).filter((name) => name.endsWith(".d.ts"))) rewrite(file, exactTypes);
writeFileSync(
  join(site, "service-worker.js"),
  `\n${transformSync(readFileSync("www/service-worker.js", "utf8"), { minify: true, target }).code}`,
);
rewrite("index.html", (html) => completePage(html, modules));

// `trunk serve` adds a script that reloads the page, which the policy would block and a cache would defeat.
const isLive = readFileSync(join(site, "index.html"), "utf8").includes("__TRUNK_ADDRESS__");
if (isLive)
  rewrite("index.html", (html) => html.replace(/<meta http-equiv="Content-Security-Policy"[^>]*>/, ""));
seal(site, isLive ? [] : undefined);
