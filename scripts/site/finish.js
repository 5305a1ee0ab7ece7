// Trunk runs this after each build, on the folder that becomes the site.
import { cpSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { bundleElement, bundlePage, target } from "./bundle.js";
import { completePage, fillWords, reloadsItself } from "./html.js";
import { seal, setAddress } from "./seal.js";

const { TRUNK_STAGING_DIR: site = "dist", UPFOUR_RELAY: relay, UPFOUR_ADDRESS: address } = process.env;
/** The npm package has the types, and `tsc` reads them. */
const TYPES = "target/npm";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
/** @type {(file: string, text: string) => void} */
const write = (file, text) => writeFileSync(join(site, file), text);
/** @param {string} path */
const minified = (path) => transformSync(read(path), { minify: true, target }).code;

/** @param {string[]} sources Gives the licences of the typeface, and of each package that these are from. */
function licences(sources) {
  const packages = new Set(
    sources.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const texts = [...packages].map(
    (folder) => `${folder.replace(/.*node_modules\//, "")}\n\n${read(join(folder, "LICENSE"))}`,
  );
  return [`Outfit\n\n${read("www/fonts/outfit-licence.txt")}`, ...texts].join("\n\n");
}

/** @param {string} types wasm-bindgen lists the raw exports, which are not for callers and take `any`. */
const exactTypes = (types) =>
  `/// <reference lib="esnext.disposable" />\n${types.replace(/(?<=^export interface InitOutput {\n)[^}]*/m, "    readonly memory: WebAssembly.Memory;\n")}`;

mkdirSync(TYPES, { recursive: true });
for (const file of globSync("*.d.ts", { cwd: site })) {
  writeFileSync(join(TYPES, file), exactTypes(read(join(site, file))));
  rmSync(join(site, file));
}
for (const loader of globSync("upfour*.js", { cwd: site })) write(loader, minified(join(site, loader)));

const [metafile] = await Promise.all([bundlePage(site), bundleElement(site)]);
const page = completePage(read(join(site, "index.html")), metafile);
write("index.html", page);
write("embed.html", fillWords(read("www/element/embed.html")));
write("www/licences.txt", licences(Object.keys(metafile.inputs)));
write("relays.json", relay ? JSON.stringify([relay]) : read("www/relays.json"));
// The first line is the seal's.
write("service-worker.js", `\n${minified("www/service-worker.js")}`);
for (const path of globSync("www/{icon*,manifest.json}")) cpSync(path, join(site, path));

if (address) setAddress(site, address);
seal(site, reloadsItself(page) ? [] : undefined);
