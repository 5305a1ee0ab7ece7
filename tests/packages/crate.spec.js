import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { INSTALL, run, test } from "./outside.js";

const SOLVE = "echo 4453 | bin/upfour solve --rules classic";

test("the crate gives a working tool", ({ crate }) => {
  expect(run(crate, SOLVE)).toBe("4453 -2\n");
});

test("cargo install --git gives a working tool, and no other program", ({ repository }) => {
  run(repository, `${INSTALL} --config profile.test.package.upfour.opt-level=0 --git "file://$PWD/source"`);
  expect(run(repository, `ls bin && ${SOLVE}`)).toBe("upfour\n4453 -2\n");
});

test("a program that wants only the rules compiles nothing for browsers or terminals", ({ crate }) => {
  run(crate, "cargo new --vcs none rules_only");
  const program = join(crate, "rules_only");
  writeFileSync(
    join(program, "src/main.rs"),
    'fn main() { print!("{:?}", upfour::Game::from_link("moves=1717171").unwrap().status()) }',
  );
  run(program, "cargo add --path ../upfour --no-default-features");
  expect(run(program, "cargo run --quiet")).toBe("Won(X)");
  const direct = run(
    program,
    "cargo tree --package upfour --target all --depth 1 --format {lib} --prefix none",
  );
  expect(direct.trim().split("\n")).toEqual(
    "upfour bytemuck form_urlencoded rustc_hash strum thiserror wide xxhash_rust".split(" "),
  );
  expect(run(program, "cargo tree --target all")).not.toMatch(/wasm-bindgen|js-sys|web-sys|clap|rayon/);
});

test("a program for wasm gets a search with SIMD, without a flag of its own", ({ crate }) => {
  run(crate, "cargo new --vcs none --lib searcher");
  const program = join(crate, "searcher");
  writeFileSync(
    join(program, "src/lib.rs"),
    `use upfour::search::{Budget, Solver, classic_score};
    #[unsafe(no_mangle)]
    pub extern "C" fn score() -> i32 {
      let game = upfour::Game::from_link("rules=classic&moves=445362").unwrap();
      let verdict = Solver::new(game.settings(), 1 << 20).unwrap().verdict(&game, None, &mut Budget::unlimited());
      classic_score(&game, verdict.unwrap()).unwrap()
    }`,
  );
  run(program, "cargo add --path ../upfour --no-default-features --features search");
  run(program, "cargo rustc --release --crate-type cdylib --target wasm32-unknown-unknown");
  const wasm = '"$CARGO_TARGET_DIR/wasm32-unknown-unknown/release/searcher.wasm"';
  const call = "new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync(0))).exports.score()";
  const expected = run(crate, "echo 445362 | bin/upfour solve --rules classic");
  expect(`445362 ${run(program, `node -p "String(${call})" < ${wasm}`)}`).toBe(expected);
  expect(run(program, `grep -c simd128 ${wasm}`)).toBe("1\n");
});
