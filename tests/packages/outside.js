// Folders outside the checkout, in which the packages are used as their users would.
import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base } from "../page/player.js";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const PACKAGES = join(CHECKOUT, "target/packages");

/** Runs a shell command and returns what it prints. Cargo shares one cache of dependencies. */
export function run(folder, command, variables = {}) {
  const env = { ...process.env, CARGO_TARGET_DIR: join(CHECKOUT, "target/outside"), ...variables };
  return execSync(command, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
}

/** A fixture: a new folder that holds the packages, in which `prepare` has run. */
const outside = (prepare) => [
  async ({ browserName: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "upfour-"));
    cpSync(PACKAGES, folder, { recursive: true });
    prepare(folder);
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  { scope: "worker", timeout: 900_000 },
];

export const test = base.extend({
  downloads: outside(() => {}),
  example: outside((folder) => {
    cpSync(join(CHECKOUT, "docs/example"), folder, { recursive: true });
    run(folder, "npm init -y && npm pkg set type=module && npm install --offline ./upfour-*.tgz");
  }),
  crate: outside((folder) => {
    // With the archive's fixed dates, Cargo could take an earlier build for this one.
    run(folder, "mkdir upfour && tar -xzmf upfour-*.crate -C upfour --strip-components 1");
    run(folder, "cargo install --locked --path upfour --root .");
  }),
  repository: outside((folder) => {
    const made = [".git", "dist", "node_modules", "target"];
    for (const name of readdirSync(CHECKOUT).filter((name) => !made.includes(name)))
      cpSync(join(CHECKOUT, name), join(folder, "source", name), { recursive: true });
    const git = "git -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false";
    run(join(folder, "source"), `git init && git add . && ${git} commit -m Source`);
  }),
});
