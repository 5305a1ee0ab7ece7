// The manual's examples, run against the packages. Those in Rust are doc tests.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { CHECKOUT, run, test } from "./outside.js";

const manual = readdirSync(join(CHECKOUT, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", "CHANGELOG.md", "src/npm/README.md", ...manual.map((name) => `docs/${name}`)];
const read = (page) => readFileSync(join(CHECKOUT, page), "utf8");

function forEachExample(language, check) {
  const examples = pages.flatMap((page) =>
    [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n([^\`]+)`, "gm"))].map(([, code], index) => ({
      title: `${page}: ${language} example ${index + 1}`,
      code,
    })),
  );
  if (!examples.length) throw new Error(`no example is in ${language}`);
  for (const { title, code } of examples) test(title, check(code));
}

// A comment after a statement is its value.
forEachExample("js", (code) => ({ example }) => {
  const checked = code.replace(/^( *)(.+); \/\/ (.+)$/gm, "$1assert.deepEqual($2, $3);");
  expect(checked).toContain("assert");
  writeFileSync(join(example, "manual.js"), `import assert from "node:assert/strict";\n${checked}`);
  run(example, "node manual.js");
});

forEachExample("console", (code) => ({ crate }) => {
  const PATH = join(crate, "bin") + delimiter + process.env.PATH;
  const replay = (command) => `${command}\n${run(crate, command.slice(2), { PATH })}`;
  expect(
    code
      .match(/^\$ .+/gm)
      .map(replay)
      .join(""),
  ).toBe(code);
});

test("every link in the manual leads to a file, and to a heading in it", () => {
  const anchors = (page) =>
    read(page)
      .match(/(?<=^#+ ).+/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
  for (const page of pages) {
    for (const [link, path, anchor] of read(page).matchAll(/\]\((?!https:)([^#)]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      expect(() => read(target), `${page}: ${link}`).not.toThrow();
      if (anchor) expect(anchors(target), `${page}: ${link}`).toContain(anchor);
    }
  }
});
