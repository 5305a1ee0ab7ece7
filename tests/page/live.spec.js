import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { alternate, connection, expectHeights, invite, join, note, test, visit } from "./friends.js";
import {
  button,
  expectNoViolations,
  exportFile,
  play,
  position,
  press,
  recentGames,
  reload,
  status,
} from "./player.js";

test("friends play a game, review it, and swap sides for a rematch", async ({ pair: { ann, bob } }) => {
  await expect(status(bob)).toHaveText("Ann’s turn");
  await play(bob, "7");
  await alternate([ann, bob], "121212");
  await play(bob, "7");
  for (const name of ["Hints", "Review", "Undo"]) await expect(button(ann, name)).toBeDisabled();
  await play(ann, "1");
  await expect(status(ann)).toHaveText("You win");
  await expect(status(bob)).toHaveText("Ann wins");
  await expectNoViolations(bob);
  await expectHeights([ann, bob], "4300000");

  await press(bob, "Review");
  await expect(bob.locator("#review-note")).toBeVisible();
  await reload(bob);
  await press(bob, "Back to my game", "Rematch");
  await expect(note(ann)).toHaveText("Bob wants a rematch.");
  await press(ann, "Rematch");
  await alternate([bob, ann], "44");
  await expectHeights([ann, bob], "0002000");
  await expect(ann.locator("#score")).toHaveText("Bob 0 · Ann 1");
  await expect(await recentGames(bob)).toHaveCount(2);
});

test("a takeback, a phrase, a declined draw and a resignation", async ({ pair: { ann, bob } }) => {
  await alternate([ann, bob], "44");
  await expect(status(ann)).toHaveText("Your turn");
  await press(ann, "Ask to take back");
  await expect(note(bob)).toHaveText("Ann asks to take back 2 moves.");
  await press(bob, "Accept");
  await expectHeights([ann, bob], "0000000");
  const boxes = (...names) => Promise.all(names.map((name) => button(ann, name).boundingBox()));
  const before = await boxes("Ask to take back", "Resign");
  await press(bob, "Offer a draw");
  const [accept, ...after] = [...(await boxes("Accept")), ...(await boxes("Ask to take back", "Resign"))];
  expect(after).toEqual(before);
  expect(accept.y + accept.height).toBeLessThanOrEqual(before[0].y);
  await press(ann, "Decline", "Say something", "Good luck");
  await expect(note(bob)).toHaveText("Ann: “Good luck!” Ann declined.");
  await press(ann, "Resign", "No, play on");
  await press(bob, "Resign");
  await expect(ann.locator("#detail")).toHaveText("Bob resigned.");
  await expect(status(ann)).toHaveText("You win");
});

test("nothing is contacted before Join, relays learn nothing, and sharing leaks nothing @chromium", async ({
  device,
  relays,
}) => {
  const [sockets, frames] = [[], []];
  const listen = (context) =>
    context.on("page", (page) =>
      page.on("websocket", (socket) => {
        sockets.push(socket.url());
        socket.on("framesent", ({ payload }) => frames.push(payload));
      }),
    );
  const ann = await device();
  const link = await invite(ann, "<b>Ann</b>");
  const code = await ann.locator(".qr").evaluate((canvas) => {
    const side = 4 * canvas.width;
    const context = new OffscreenCanvas(side, side).getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, 0, 0, side, side);
    return { side, pixels: [...context.getImageData(0, 0, side, side).data] };
  });
  expect(jsQR(Uint8ClampedArray.from(code.pixels), code.side, code.side).data).toBe(link);

  const bob = await device(link, listen);
  await expect(bob.getByText("cannot read the game")).toBeVisible();
  await bob.waitForTimeout(1000);
  expect(sockets).toEqual([]);
  await join(bob, "Bobbie");
  await alternate([ann, bob], "45");
  await expect(status(bob)).toHaveText("<b>Ann</b>’s turn");
  await expect(connection(bob)).toHaveText("Sent.");
  expect(sockets).toEqual([`${relays[0].address}/`]);
  const secret = link.match(/live=1-(.{32})/)[1];
  expect(frames.join()).toContain('"expiration"');
  expect(frames.join()).not.toMatch(new RegExp(`Bobbie|426f62626965|move:|push-up|${secret}`));

  await press(bob, "Share");
  await expect(bob.getByLabel("Link to this position")).toHaveValue(
    /#game=\w{14}&names=[\w-]+&rules=push-up&moves=45$/,
  );
  const game = await exportFile(bob, "Export file");
  await press(bob, "Close", "Recent games");
  expect(game + (await exportFile(bob, "Export all"))).not.toMatch(/[0-9a-f]{32}/);
});

test("three play, a fourth watches, and a player's own address gives nobody their seat", async ({
  device,
}) => {
  const ann = await device();
  const link = await invite(ann, "Ann", () => press(ann, "Three players"));
  const bob = await join(await device(link), "Bob");
  await expect(note(bob)).toHaveText("Waiting for 1 more player.");
  const cy = await join(await device(link), "Cy");
  await alternate([ann, bob, cy], "123");
  const watcher = await join(await device(ann.url()));
  await expect(note(watcher)).toHaveText("You are watching.");
  await play(watcher, "9");
  await play(ann, "4");
  await expectHeights([bob, cy, watcher], "111100000");
});

test("a game takes days: it waits in Recent games, marked at each player's turn", async ({
  device,
  site,
}) => {
  let ann = await device();
  const link = await invite(ann, "Ann");
  await press(ann, "Close");
  await play(ann, "4");
  await expect(connection(ann)).toHaveText("Sent.");
  await ann.goto("about:blank");

  const bob = await join(await device(link), "Bob");
  await alternate([bob], "5");
  await expect(connection(bob)).toHaveText("Sent. Ann is away.");
  await bob.close();

  ann = await visit(ann.context(), site.url);
  await expect(button(ann, "Recent games")).toHaveAccessibleName("Recent games: your turn in 1 game");
  const games = await recentGames(ann);
  await expect(games).toHaveText([/Your turn · 2 moves Live with Bob/]);
  await games.getByRole("button").first().click();
  await alternate([ann], "4");
  await expectHeights([await visit(bob.context(), link)], "0002100");
});

test("a reload and a second tab keep the seat, and two windows of one browser can play", async ({
  device,
}) => {
  const ann = await device();
  const link = await invite(ann, "Ann");
  const bob = await visit(ann.context(), link);
  await expect(button(bob, "Back to my seat")).toBeVisible();
  await join(bob, "Bob");
  await alternate([ann, bob], "12");
  const second = await visit(ann.context(), ann.url());
  await reload(bob);
  await alternate([second, bob, ann, bob], "3456");
  await expectHeights([ann, bob, second], "1111110");
});

test("a hidden tab's title says when it is my turn", async ({ pair: { ann, bob } }) => {
  await bob.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await expect(bob).toHaveTitle("Upfour");
  await play(ann, "4");
  await expect(bob).toHaveTitle("Your turn · Upfour");
});

test("a seat outlives a reload where storage is blocked @chromium", async ({ device }) => {
  const ann = await device();
  const block = (context) =>
    context.addInitScript(() =>
      Object.defineProperty(window, "localStorage", { get: () => undefined.blocked }),
    );
  const bob = await join(await device(await invite(ann, "Ann"), block));
  await alternate([ann, bob], "12");
  await reload(bob);
  await alternate([ann, bob], "34");
  await expectHeights([ann, bob], "1111000");
});

test("New game leaves a live game waiting, and Delete ends it", async ({ pair: { ann, bob } }) => {
  await alternate([ann], "4");
  await press(ann, "New game", "Start");
  await play(ann, "12");
  expect(position(ann)).toBe("rules=classic&moves=12");
  await expect(connection(bob)).toHaveText("Sent. Ann is away.");
  const games = await recentGames(ann);
  await button(games.filter({ hasText: "Live with Bob" }), "Delete").click();
  await ann.waitForTimeout(600);
  await press(ann, "Sure");
  await expect(games).toHaveCount(1);
  expect(await ann.evaluate(() => Object.keys(localStorage).join())).not.toContain("live");
});

test("an invitation that was cut short says so", async ({ device }) => {
  const link = await invite(await device(), "Ann");
  const bob = await device(link.slice(0, -20));
  await expect(bob.locator("#alert")).toContainText("the invitation is cut short");
});

test("a finished game that was left and opened again in the same tab can have a rematch", async ({
  pair: { ann, bob },
}) => {
  await alternate([ann, bob], "1212121");
  await press(ann, "New game", "Start");
  await expect(connection(bob)).toHaveText("Sent. Ann is away.");
  // By now the tab has let go of the room.
  await ann.waitForTimeout(1000);
  await (await recentGames(ann)).getByRole("button").first().click();
  await press(ann, "Rematch");
  await expect(note(bob)).toHaveText("Ann wants a rematch.");
});
