// Folders outside the checkout, in which the packages are used as their users would.
import { execSync } from "node:child_process";
import { cpSync, mkdtempDisposableSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "../page/player.js";

export const CHECKOUT = join(import.meta.dirname, "../..");
const PACKAGES = join(CHECKOUT, "target/packages");

/** With the profile of the native tests, whose dependencies are compiled already. */
export const INSTALL = "cargo install --locked --profile test --root .";

/** Runs a shell command and returns what it prints. Cargo reuses what the checkout has compiled. */
export function run(folder, command, variables = {}) {
  const env = { ...process.env, CARGO_TARGET_DIR: join(CHECKOUT, "target"), ...variables };
  return execSync(command, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
}

/** A fixture: a new folder that holds the packages, in which `prepare` has run. */
const outside = (prepare) => [
  async ({ browserName: _ }, use) => {
    const { path, remove } = mkdtempDisposableSync(join(tmpdir(), "upfour-"));
    cpSync(PACKAGES, path, { recursive: true });
    prepare(path);
    await use(path);
    remove();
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
    run(folder, `${INSTALL} --path upfour`);
  }),
  repository: outside((folder) => {
    const made = [".git", "dist", "node_modules", "target"];
    for (const name of readdirSync(CHECKOUT).filter((name) => !made.includes(name)))
      cpSync(join(CHECKOUT, name), join(folder, "source", name), { recursive: true });
    const git = "git -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false";
    run(join(folder, "source"), `git init && git add . && ${git} commit -m Source`);
  }),
});
