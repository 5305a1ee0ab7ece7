import { hash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

/**
 * The kinds of file that a page asks for. Hosts keep many others to themselves, as they do
 * `CNAME` and whatever begins with a dot or an underscore, and then no release would be whole.
 */
const IS_FETCHED = /\.(html|js|css|wasm|json|woff2|png|svg|webp|jpe?g|ico)$/;
const IS_PRIVATE = /(^|\/)[._]|^service-worker\.js$/;
/** A host edits this at any time, and it is of no use offline. */
const UNSEALED = "relays.json";

/** @param {string | Buffer} bytes */
const checksum = (bytes) => `sha256-${hash("sha256", bytes, "base64")}`;

/** @param {string} site */
const filesOf = (site) =>
  readdirSync(site, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => IS_FETCHED.test(path) && !IS_PRIVATE.test(path) && path !== UNSEALED)
    .filter((path) => statSync(join(site, path)).isFile())
    .sort();

/**
 * Writes the first line of a site's service worker: each file with its checksum.
 * @param {string} site
 */
export function seal(site, files = filesOf(site)) {
  const path = join(site, "service-worker.js");
  const code = readFileSync(path, "utf8").replace(/^.*\n/, "");
  const address = (/** @type {string} */ file) => encodeURI(file).replace(/[?#]/g, encodeURIComponent);
  const sums = JSON.stringify(
    Object.fromEntries(files.map((file) => [address(file), checksum(readFileSync(join(site, file)))])),
  );
  writeFileSync(path, `self.RELEASE="${checksum(sums + code).slice(7, 23)}";self.FILES=${sums};\n${code}`);
}

/**
 * Chat apps want the whole address of the preview card's image.
 * @param {string} site
 * @param {string} address That of the site's folder.
 */
export function setAddress(site, address) {
  if (!/^https?:\/\/[^?#]+$/.test(address))
    throw new Error(`"${address}" is not the web address of a folder`);
  const image = new URL("www/icon-card.png", address.replace(/\/(index\.html)?$|$/, "/")).href;
  const path = join(site, "index.html");
  const html = readFileSync(path, "utf8");
  writeFileSync(
    path,
    html.replace(/(?<="og:image" content=")[^"]*/, () => image.replaceAll("&", "&amp;")),
  );
}

if (import.meta.main) {
  try {
    const [site = "dist", address] = process.argv.slice(2);
    if (address) setAddress(site, address);
    seal(site);
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    console.error(`upfour: ${code === "ENOENT" ? "this is not a built site: " : ""}${message}`);
    process.exitCode = 1;
  }
}
