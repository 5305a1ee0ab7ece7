// <upfour-board> in a page of another origin.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import axeCore from "axe-core";
import { test as base, button, open, play, press, status } from "./player.js";
import { RELEASE, serve } from "./server.js";

const LISTENER = `<script>
  heard = [];
  for (const type of ["move", "change", "solved"])
    addEventListener(type, ({ detail }) => heard.push(detail ? type + " " + detail.column : type));
  addEventListener("error", ({ target }) => target.localName === "upfour-board" && heard.push("error"), true);
</script>`;

/** A page at one port, and at another the site, with CORS headers. */
const test = base.extend({
  host: async ({ page }, use) => {
    const host = { fetched: [], missing: "" };
    let body;
    const site = await serve(RELEASE, "/upfour/", 0, (request, response) => {
      host.fetched.push(request.url.replace("/upfour/", ""));
      response.setHeader("Access-Control-Allow-Origin", "*");
      if (host.missing && request.url.endsWith(host.missing)) response.writeHead(404).end();
    });
    const blog = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(body));
    await new Promise((resolve) => blog.listen(0, "127.0.0.1", resolve));
    host.site = `http://127.0.0.1:${site.address().port}/upfour/`;
    host.show = async (html, { hasScript = true } = {}) => {
      const script = hasScript ? `<script type="module" src="${host.site}upfour-board.js"></script>` : "";
      body = `<!doctype html><link rel="icon" href="data:,">${LISTENER}${script}${html}`;
      await page.goto(`http://127.0.0.1:${blog.address().port}/`);
      const boards = html ? await page.locator("upfour-board").all() : [];
      for (const board of boards) await expect(board.locator("canvas, [role=alert]")).toBeAttached();
      return boards;
    };
    await use(host);
    for (const server of [site, blog]) server.close().closeAllConnections();
  },
});

const tag = (link, mode = "play") => `<upfour-board mode="${mode}" link="${link}"></upfour-board>`;
const expectLink = (board, link) =>
  expect.poll(() => board.evaluate((element) => element.link)).toMatch(link);
const heard = (page) => page.evaluate(() => window.heard);
const [CLASSIC, PUZZLE] = ["rules=classic&moves=4453", "rules=classic&moves=4455"];

test("two boards play apart, fire events, and leave the address and storage alone", async ({
  page,
  host,
}) => {
  const [first, second] = await host.show(`<upfour-board link="${CLASSIC}"></upfour-board>${tag("")}`);
  await play(first, "41");
  await play(second, "7");
  await expect(button(first, "Column 4")).toHaveAccessibleName("Column 4, 3 discs");
  await expectLink(first, `${CLASSIC}41`);
  await expectLink(second, "rules=push-up&moves=7");
  expect(await heard(page)).toEqual(["move 3", "change", "move 0", "change", "move 6", "change"]);
  await press(first, "Undo");
  await expect(status(first)).toHaveText("Yellow’s turn");
  await press(first, "Start again");
  await expectLink(first, /moves=4453$/);
  await expect(button(first, "Undo")).toHaveAttribute("aria-disabled", "true");
  const traces = await page.evaluate(() => [
    location.hash,
    localStorage.length,
    sessionStorage.length,
    document.cookie,
  ]);
  expect(traces).toEqual(["", 0, 0, ""]);
});

test("it fetches no search until it needs one @chromium", async ({ page, host }) => {
  const boards = await host.show(
    ["picture", "replay", "puzzle", "play"].map((mode) => tag(PUZZLE, mode)).join(""),
  );
  await play(boards[3], "4");
  await page.waitForLoadState("networkidle");
  expect(host.fetched.filter((file) => file.endsWith(".wasm"))).toEqual(["upfour_bg.wasm"]);
  expect(page.workers()).toEqual([]);
});

test("a level answers under the manual's security policy, and Undo takes back both moves", async ({
  host,
}) => {
  const policy = `default-src 'none'; img-src data:; script-src ${host.site} 'wasm-unsafe-eval'; connect-src ${host.site}; worker-src ${host.site} blob:`;
  const [board] = await host.show(
    `<meta http-equiv="Content-Security-Policy" content="${policy}">${tag("rules=classic&seats=human,strong&moves=1212")}`,
  );
  await play(board, "1");
  await expectLink(board, /moves=121211$/);
  await expect(status(board)).toHaveText("Your turn");
  await press(board, "Undo");
  await expectLink(board, /moves=1212$/);
});

test("a replay steps by buttons and keys, and takes no moves", async ({ page, host }) => {
  const [board] = await host.show(tag("rules=classic&seats=casual,casual&moves=4453", "replay"));
  await play(board, "1");
  await expect(button(board, "Forward")).toHaveAttribute("aria-disabled", "true");
  await press(board, "First", "Forward");
  await expectLink(board, /moves=4$/);
  for (const [key, moves] of Object.entries({ ArrowRight: "44", End: "4453", ArrowLeft: "445" })) {
    await page.keyboard.press(key);
    await expectLink(board, new RegExp(`moves=${moves}$`));
  }
});

test("a puzzle takes back a wrong move, defends, and is solved", async ({ page, host }) => {
  const [board] = await host.show(tag(PUZZLE, "puzzle"));
  await expect(board).toContainText("You are Red. Find the quickest win.");
  await play(board, "1");
  await expect(board).toContainText(/(does not force a win|not as soon)\. You are Red/);
  await expectLink(board, /moves=4455$/);
  await play(board, "3");
  await expectLink(board, /moves=44553\d$/);
  await play(board, (await board.evaluate((element) => element.link)).endsWith("2") ? "6" : "2");
  await expect(board).toContainText("Solved!");
  expect((await heard(page)).filter((type) => type === "solved")).toHaveLength(1);
});

test("a puzzle refuses a slower win", async ({ host }) => {
  const [board] = await host.show(tag("rules=classic&moves=445533", "puzzle"));
  await play(board, "4");
  await expect(board).toContainText("That wins, but not as soon. You are Red");
});

test("a puzzle accepts a right move whose proof is slow", async ({ page, host }) => {
  const [board] = await host.show(tag("rules=classic&rows=7&cols=7&moves=41177263", "puzzle"));
  await play(board, "4");
  await expectLink(board, /moves=411772634\d$/);
  expect((await heard(page)).filter((type) => type.startsWith("move"))).toHaveLength(2);
});

test("it opens the site's link to a puzzle at its start, and to a study at the move shown", async ({
  host,
}) => {
  const [puzzle, study] = await host.show(
    tag(`${host.site}#puzzle=4&set=shared&goal=2&${PUZZLE}32`, "puzzle") +
      tag(`${host.site}#review=2&title=%54raps&${CLASSIC}`, "replay"),
  );
  await expectLink(puzzle, /moves=4455$/);
  await expectLink(study, /moves=44$/);
  await press(study, "Last");
  await expectLink(study, /moves=4453$/);
});

test("a host that writes each link back changes nothing", async ({ page, host }) => {
  const [replay, puzzle] = await host.show(tag(CLASSIC, "replay") + tag(PUZZLE, "puzzle"));
  await page.evaluate(() =>
    addEventListener("change", ({ target }) => target.setAttribute("link", target.link)),
  );
  await press(replay, "Back", "Back", "Forward", "Forward");
  await expectLink(replay, /moves=4453$/);
  await play(puzzle, "1");
  await expect(puzzle).toContainText(/(does not force a win|not as soon)\. You are Red/);
  await expectLink(puzzle, /moves=4455$/);
});

test("it speaks the language of what is around it", async ({ host }) => {
  const [board] = await host.show(`<article lang="de-CH"><p>${tag(CLASSIC)}</p></article>`);
  await expect(status(board)).toHaveText("Rot ist dran");
});

test("moved into another document, it is drawn and plays on", async ({ page, host }) => {
  await host.show(
    `<upfour-board theme="dark" link="${CLASSIC}"></upfour-board><iframe width="500" height="650"></iframe>`,
  );
  await page.evaluate(() => frames[0].document.body.append(document.querySelector("upfour-board")));
  const board = page.frameLocator("iframe").locator("upfour-board");
  await play(board, "1");
  await expectLink(board, `${CLASSIC}1`);
  await expect(status(board)).toHaveCSS("color", "rgb(243, 244, 255)");
  const paintedShare = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, at) => at % 4 === 3 && value).length / (300 * 300);
  };
  await expect.poll(() => board.locator("canvas").evaluate(paintedShare)).toBeGreaterThan(0.5);
});

test("a picture of a large board shows all of it", async ({ host }) => {
  const [board] = await host.show(tag("rules=classic&rows=40&cols=60&moves=1,60", "picture"));
  const hidden = (box) => box.scrollWidth - box.clientWidth + box.scrollHeight - box.clientHeight;
  await expect.poll(() => board.locator(".scroller").evaluate(hidden)).toBe(0);
});

test("a picture has a description and nothing to press, and every mode passes axe", async ({
  page,
  host,
}) => {
  const [picture] = await host.show(
    ["picture", "replay", "puzzle", "play"].map((mode) => tag(CLASSIC, mode)).join(""),
  );
  await expect(picture.getByRole("img")).toHaveAccessibleName(/Red’s turn\. Yellow played column 3\./);
  await expect(picture.getByRole("button")).toHaveCount(0);
  await page.evaluate(axeCore.source);
  const { violations } = await page.evaluate(() => axe.run("upfour-board"));
  expect(violations.map(({ id }) => id)).toEqual([]);
});

test("it takes keys only while focused, in a dialog too, and keeps those from the host", async ({
  page,
  host,
}) => {
  const [board, other] = await host.show(
    `<dialog open style="position: static">${tag(CLASSIC)}</dialog>${tag(CLASSIC)}`,
  );
  await page.evaluate(() => addEventListener("keydown", ({ key }) => heard.push(key)));
  await page.keyboard.press("1");
  await button(board, "Column 4").focus();
  await page.keyboard.press("2");
  await expectLink(board, /moves=44532$/);
  await expectLink(other, /moves=4453$/);
  expect(await heard(page)).toEqual(["1", "move 1", "change"]);
});

test("a bad link or mode is explained as text, and a good one mends it", async ({ page, host }) => {
  const [board, other] = await host.show(tag("rules=<b>x") + tag("", "film"));
  await expect(board.getByRole("alert")).toHaveText(
    /^This link cannot be opened: Rules must be .*, not "<b>x"\.$/,
  );
  await expect(other.getByRole("alert")).toContainText('not "film"');
  expect(await heard(page)).toEqual(["error", "error"]);
  await board.evaluate((element, link) => Object.assign(element, { link }), CLASSIC);
  await expect(button(board, "Column 4")).toHaveAccessibleName("Column 4, 2 discs");
  await expect(board.getByRole("alert")).toHaveCount(0);
});

test("a link that is set before the script has run is shown", async ({ host }) => {
  const [board] = await host.show(
    `${tag("")}<script>document.querySelector("upfour-board").link = "${CLASSIC}"</script>`,
  );
  await play(board, "1");
  await expectLink(board, `${CLASSIC}1`);
});

test("put back, it goes on where it was, even if its own listener moved it", async ({ page, host }) => {
  const [replay, game] = await host.show(tag(CLASSIC, "replay") + tag("rules=classic&seats=human,casual"));
  await press(replay, "Back");
  await page.evaluate(() => {
    const boards = document.querySelectorAll("upfour-board");
    addEventListener("move", () => document.body.append(...boards), { once: true });
  });
  await play(game, "4");
  await expectLink(game, /moves=4\d$/);
  await expectLink(replay, /moves=445$/);
  await press(replay, "Forward");
  await expectLink(replay, /moves=4453$/);
});

test("the boards share a worker, and removed they leave nothing behind @chromium", async ({ page, host }) => {
  const cdp = await page.context().newCDPSession(page);
  const counters = async () => {
    await cdp.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await cdp.send("Memory.getDOMCounters");
    return { nodes, jsEventListeners };
  };
  // By script, as a locator would hold on to what it finds.
  const visit = async () => {
    await page.evaluate(async (html) => {
      heard.length = 0;
      document.body.innerHTML = html;
    }, tag("seats=casual,human").repeat(3));
    await expect.poll(async () => (await heard(page)).length).toBe(6);
    expect(page.workers()).toHaveLength(1);
    await page.evaluate(() => document.body.replaceChildren());
    await expect.poll(() => page.workers()).toEqual([]);
  };
  await host.show("");
  await visit();
  const before = await counters();
  await visit();
  await visit();
  await expect.poll(async () => (await counters()).nodes).toBeLessThanOrEqual(before.nodes);
  expect((await counters()).jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
});

test("the host's styles change nothing in it @chromium", async ({ page, host }) => {
  const [board] = await host.show(tag(CLASSIC, "replay"));
  await page.addStyleTag({ content: "upfour-board { position: fixed; left: 0; top: 0 }" });
  const plain = await board.screenshot();
  await page.addStyleTag({
    content: `html { font-size: 40px; direction: rtl; --page: red; --cell: 1px }
      * { color: lime !important; font: italic 3em/3 serif !important; letter-spacing: 1em; text-transform: uppercase }
      button, canvas, div, p { display: none !important }`,
  });
  expect((await board.screenshot()).equals(plain)).toBe(true);
});

test("it fills its box when the host scales it, or shows it late", async ({ page, host }) => {
  const [board] = await host.show(`<div hidden style="transform: scale(0.5)">${tag(CLASSIC)}</div>`);
  await page.evaluate(() => document.querySelector("div").removeAttribute("hidden"));
  const box = async (part) => Object.values(await part.boundingBox()).map(Math.round);
  await expect.poll(() => box(board.locator("canvas"))).toEqual(await box(board.locator(".stage")));
});

test("its theme can change in mid-game, and it can be hidden", async ({ host }) => {
  const [board] = await host.show(tag(CLASSIC));
  await play(board, "1");
  for (const [theme, colour] of Object.entries({ light: "rgb(27, 32, 74)", dark: "rgb(243, 244, 255)" })) {
    await board.evaluate((element, theme) => element.setAttribute("theme", theme), theme);
    await expect(status(board)).toHaveCSS("color", colour);
  }
  await press(board, "Undo");
  await expectLink(board, /moves=4453$/);
  await board.evaluate((element) => element.setAttribute("hidden", ""));
  await expect(board).toBeHidden();
});

test("a large board opens at its last move", async ({ host }) => {
  const [board] = await host.show(tag("rows=200&cols=200&moves=100,150"));
  await expect(board.getByText("150", { exact: true })).toBeInViewport();
});

test.describe(() => {
  test.use({ expectedFaults: /./ });

  test("without the search it says so, and Retry goes on", async ({ host }) => {
    host.missing = "upfour_search_bg.wasm";
    const [board] = await host.show(tag("seats=casual,human"));
    await expect(board).toContainText("The computer has stopped: it could not be loaded.");
    host.missing = "";
    await press(board, "Retry");
    await expectLink(board, /moves=\d$/);
  });

  test("without its wasm it gives advice", async ({ host }) => {
    host.missing = "upfour_bg.wasm";
    const [board] = await host.show(tag(""));
    await expect(board.getByRole("alert")).toContainText("could not be loaded");
  });
});

test("Share gives snippets that work in another page", async ({ page, host }) => {
  await page.goto(`${host.site}#${CLASSIC}`);
  await press(page, "Share", "Embed");
  await page.getByLabel("Show it as").selectOption("replay");
  const snippets = [];
  for (const name of ["HTML for your page", "Or as a frame"])
    snippets.push(await page.getByLabel(name).inputValue());
  const [board] = await host.show(snippets.join(""), { hasScript: false });
  for (const scope of [board, page.frameLocator("iframe")]) {
    await press(scope, "Back");
    await expect(button(scope, "Column 3")).toHaveAccessibleName("Column 3, 0 discs");
  }
});

test("Embed offers only what will work, and a puzzle without the attempt @chromium", async ({ page }) => {
  const offered = page.locator("dialog option:not([disabled])");
  const snippet = page.getByLabel("HTML for your page");
  async function embed(link) {
    await open(page, link);
    await press(page, "Share", "Embed");
  }
  await embed("rules=classic&moves=1717171");
  await expect(offered).toHaveText([/step through/, /picture/]);
  await expect(snippet).toHaveValue(/mode="replay"/);

  await embed(`puzzle=4&set=shared&${PUZZLE}326`);
  await page.getByLabel("Show it as").selectOption("puzzle");
  await expect(snippet).toHaveValue(/mode="puzzle" link="rules=classic&amp;moves=4455"/);

  // Red has no win. The dialog's worker ends once it has answered.
  const judged = new Promise((resolve) => page.on("worker", (worker) => worker.on("close", resolve)));
  await page.goto("about:blank");
  await embed("rules=classic&moves=4453");
  await judged;
  await expect(offered).toHaveText([/play on/, /step through/, /picture/]);
});

test("Embed's frame fits a narrow page", async ({ page, host }) => {
  await page.goto(`${host.site}#${CLASSIC}`);
  await press(page, "Share", "Embed");
  const snippet = await page.getByLabel("Or as a frame").inputValue();
  await host.show(`<div style="width: 280px">${snippet}</div>`, { hasScript: false });
  expect((await page.locator("iframe").boundingBox()).width).toBe(280);
  await expect(button(page.frameLocator("iframe"), "Column 7")).toBeInViewport({ ratio: 1 });
});

test("the frame plays the computer, and follows its fragment", async ({ page }) => {
  await page.goto("embed.html#rules=classic&seats=casual,human");
  await expect(status(page)).toHaveText("Your turn");
  await page.evaluate(() => location.assign("#moves=1"));
  await expect(status(page)).toHaveText("Yellow’s turn");
});

for (const [link, least] of [
  ["rules=classic&moves=1", 800],
  ["rules=classic&rows=200&cols=200&moves=1", 2500],
]) {
  test(`Share saves a picture of all of ${link} @chromium`, async ({ page }) => {
    await open(page, link);
    await press(page, "Share", "Embed");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save picture")]);
    const { width, red } = await page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(
          new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]),
        );
        const { width, height } = image;
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, width, height);
        const index = data.findIndex((value, at) => at % 4 === 0 && value > 200 && data[at + 2] < 100) / 4;
        return { width, red: [(index % width) / width, index / width / height] };
      },
      readFileSync(await download.path(), "base64"),
    );
    expect(width).toBeGreaterThan(least);
    expect(red[0]).toBeLessThan(0.2);
    expect(red[1]).toBeGreaterThan(0.7);
  });
}
