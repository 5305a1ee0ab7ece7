// Fills in the site's two pages.
/** @import { Metafile } from "esbuild" */
import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { transformSync } from "esbuild";
import english from "../../www/text/languages/en.js";

const catalogues = await Promise.all(
  readdirSync("www/text/languages").map(async (file) => {
    /** @type {{ default: typeof english }} */
    const { default: words } = await import(`../../www/text/languages/${file}`);
    return /** @type {const} */ ([basename(file, ".js"), words]);
  }),
);

/** @param {string} html */
export const fillWords = (html) =>
  html.replace(/{{([a-z]+)}}/g, (_, /** @type {"name"} */ key) => english[key]);

/** @param {Metafile} metafile Gives what `main.js` needs before it can run, so that all of it is asked for at once. */
function firstModules({ outputs }) {
  const modules = new Set(Object.keys(outputs).filter((path) => basename(path) === "main.js"));
  for (const module of modules)
    for (const { path, kind } of outputs[module]?.imports ?? [])
      if (kind === "import-statement") modules.add(path);
  return [...modules].slice(1).map((path) => (path in outputs ? "www/" : "") + basename(path));
}

/** @type {(html: string, metafile: Metafile) => string} */
export function completePage(html, metafile) {
  const options = /** @type {const} */ ({ minify: true, target: "es5", format: "iife" });
  const first = catalogues.map(([tag, { loading, advice }]) => [tag, { status: loading, advice }]);
  const define = { FIRST_WORDS: JSON.stringify(Object.fromEntries(first)) };
  const boot = transformSync(readFileSync("www/boot.js", "utf8"), { ...options, define }).code.trim();
  const languages = catalogues.map(([tag]) => tag);
  const preloads = firstModules(metafile).map((path) => `<link rel="modulepreload" href="${path}">`);
  const page = fillWords(html)
    .replace("script-src 'self'", `$& 'sha256-${hash("sha256", boot, "base64")}'`)
    .replace(/data-languages(="")?/, `data-languages="${languages.join(" ")}"`)
    .replace("<!-- boot -->", () => `<script>${boot}</script>`)
    .replace("<!-- modules -->", preloads.join(""));
  return reloadsItself(page) ? page.replace(/<meta http-equiv="Content-Security-Policy"[^>]*>/, "") : page;
}

/** @param {string} html `trunk serve` adds a script for that, which the policy would block and a cache would defeat. */
export const reloadsItself = (html) => html.includes("__TRUNK_ADDRESS__");
