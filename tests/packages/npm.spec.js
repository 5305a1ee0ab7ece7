import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { button, status } from "../page/player.js";
import { serve } from "../page/server.js";
import { CHECKOUT, run, test } from "./outside.js";

test("the example page plays a whole game against the computer", async ({ page, example }) => {
  const server = await serve(example, "/example/");
  await page.goto(`http://127.0.0.1:${server.address().port}/example/`);
  for (let move = 0; move < 100; move++) {
    await expect(status(page)).toHaveText(/Your turn|win|Draw/);
    if (!(await status(page).textContent()).includes("Your turn")) break;
    await button(page, `Column ${[1, 7, 2][move % 3]}`).click();
  }
  await expect(status(page)).toHaveText(/^(The computer wins|You win|Draw)\.$/);
  expect(await page.locator("#board .O").count()).toBeGreaterThan(2);
  server.close();
});

test("the types have no `any`", ({ example }) => {
  for (const name of ["upfour", "upfour_search"]) {
    const types = readFileSync(join(example, `node_modules/upfour/${name}.d.ts`), "utf8");
    expect(types.replace(/\/\*[\s\S]*?\*\//g, "").match(/.*\b(any|class Game)\b/g)).toEqual([
      "export class Game",
    ]);
  }
});

test("the types take the example, refuse mistakes, and name exactly what comes back", ({ example }) => {
  cpSync(new URL("typed.ts", import.meta.url), join(example, "typed.ts"));
  const options = "--strict --checkJs --target es2022 --module nodenext --outDir typed";
  run(example, `"${CHECKOUT}/node_modules/.bin/tsc" ${options} typed.ts main.js worker.js`);
  const shapes = JSON.parse(run(example, "node typed/typed.js"));
  expect(shapes).toHaveLength(8);
  for (const { declared, returned } of shapes) expect(returned).toEqual(declared);
});

test("the board element has types, and a server may import it", ({ example }) => {
  writeFileSync(
    join(example, "board.ts"),
    `import "upfour/board";
    export function listen() {
      const board = document.createElement("upfour-board");
      board.addEventListener("move", ({ detail }) => board.link.repeat(detail.column));
      // @ts-expect-error
      board.link = 4;
    }
    console.log("imported");`,
  );
  run(example, `"${CHECKOUT}/node_modules/.bin/tsc" --strict --module nodenext --outDir typed board.ts`);
  expect(run(example, "node typed/board.js")).toBe("imported\n");
});
