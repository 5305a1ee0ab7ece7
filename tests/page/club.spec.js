import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { reachable } from "../../www/live/site.js";
import { alternate, join, test, visit } from "./friends.js";
import { button, press, status } from "./player.js";

const detail = (page) => page.locator("#detail");
const standings = (page) => page.getByRole("table", { name: "Standings" });
const names = (page) => standings(page).locator("bdi");
const points = (page) => standings(page).locator("tbody td:nth-child(3)");

async function found(page, name = "") {
  await press(page, "Invite a friend");
  await press(page, "Start a club");
  await page.getByLabel("Name of the club").fill(name);
  await press(page, "Create club");
  return page.getByRole("textbox", { name: "Club link" }).inputValue();
}

/** An organiser who does not play, and members who come one after the other. */
async function gather({ device, site }, members) {
  const organiser = await device(`${site.url}#rules=classic`);
  const link = await found(organiser, "<b>7b</b>");
  const pages = [];
  for (const name of members) {
    pages.push(await join(await device(link), name));
    await expect(names(organiser)).toHaveCount(pages.length);
  }
  return { organiser, link, pages };
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path(), "utf8");
}

test("five play a round robin, in which boards open and results count by themselves", async ({
  device,
  site,
}) => {
  test.slow();
  const members = ["Ann", "Bob", "Cy", "Di", "Ed"];
  const { organiser, pages } = await gather({ device, site }, members);
  await press(organiser, "Start tournament");
  const games = organiser.locator(".club-games .card");
  for (let round = 1; round <= 5; round++) {
    await expect(detail(organiser)).toHaveText(`Round ${round}`, { timeout: 20_000 });
    const pairs = (await games.allTextContents()).map((text) => text.match(/(\w+) – (\w+)/).slice(1));
    expect(pairs).toHaveLength(2);
    if (round === 3) await organiser.reload();
    // Whoever moves first wins, and everyone does so twice.
    const playOut = async (pair) => {
      const players = pair.map((name) => pages[members.indexOf(name)]);
      await expect(button(players[1], "Resign")).toBeVisible({ timeout: 10_000 });
      await expect(button(players[0], "Resign")).toBeVisible({ timeout: 10_000 });
      await alternate(players, "1212121");
    };
    await Promise.all(pairs.map(playOut));
  }
  await expect(detail(organiser)).toHaveText("Ann, Bob, Cy, Di and Ed share first place!");
  for (const page of pages) await press(page, "To the club");
  for (const page of [organiser, ...pages]) await expect(points(page)).toHaveText(["2", "2", "2", "2", "2"]);

  await press(pages[0], "All games");
  expect(await downloaded(pages[0], "Export standings")).toContain("1,Ed,2,4,2,0,2,1");
  expect((await downloaded(pages[0], "Export games")).match(/1212121/g)).toHaveLength(10);
  await pages[0].getByRole("dialog").locator(".card").last().click();
  await expect(pages[0].locator("body")).toHaveAttribute("data-screen", "study");
  await press(pages[0], "To the club");
  await expect(standings(pages[0])).toBeVisible();
});

test("members challenge and watch, the wall shows the board, and the organiser has the last word", async ({
  device,
  site,
}) => {
  const { organiser, pages } = await gather({ device, site }, ["Ann", "Ann", "Cy"]);
  const [ann, other, cy] = pages;
  await expect(status(ann)).toHaveText("<b>7b</b>");
  await ann.getByRole("button", { name: "Challenge Ann (2)" }).click();
  await press(other, "Accept");
  await alternate([other, ann], "44");
  await cy.getByRole("button", { name: /Watch$/ }).click();
  await expect(status(cy)).toHaveText(/^Ann \(2\)/);
  await cy.goBack();

  await press(organiser, "Wall and QR code");
  const board = () => organiser.locator("figure canvas").evaluate((canvas) => canvas.toDataURL());
  await expect(organiser.getByRole("img", { name: /QR/ })).toBeVisible();
  const before = await board();
  await alternate([other], "5");
  await expect.poll(board).not.toBe(before);
  await press(organiser, "To the club");

  await press(organiser, "Set the result of Ann");
  await press(organiser, "Ann wins");
  await expect(other.locator("#live-note")).toContainText("The club’s result: Ann wins.");
  await press(other, "To the club");
  await other.getByRole("button", { name: "Challenge Ann", exact: true }).click();
  await expect(ann.locator("#live-note")).toContainText("Ann (2) challenges you.");
  await press(organiser, "Edit Cy");
  await organiser.getByRole("textbox", { name: "Name" }).fill("Cyril");
  await press(organiser, "Save");
  await expect(names(cy)).toHaveText(["Ann", "Ann (2)", "Cyril"]);
  await expect(points(cy)).toHaveText(["1", "0", "0"]);
});

test("a club is under Recent games, and a cut link and a closed door say what is wrong", async ({
  device,
  site,
}) => {
  const { organiser, link, pages } = await gather({ device, site }, ["Ann"]);
  await press(organiser, "Close the door");
  await expect(detail(await join(await device(link), "Late"))).toContainText("has closed the door");
  await expect((await device(link.slice(0, -3))).locator("#alert")).toContainText("link is cut short");

  const again = await visit(pages[0].context(), site.url);
  await press(again, "Recent games");
  await again.getByRole("button", { name: /7b.*you are Ann/ }).click();
  await expect(names(again)).toHaveText(["Ann"]);
  await press(await visit(pages[0].context(), link), "Go on as Ann");
});

test("a relay that listens on every network is reached by the site's own address @chromium", () => {
  const listed = ["ws://0.0.0.0:18080", "ws://[::]:18080", "wss://relay.example.org:7000"];
  expect(listed.map((relay) => reachable(relay, "192.168.1.20"))).toEqual([
    "ws://192.168.1.20:18080",
    "ws://192.168.1.20:18080",
    listed[2],
  ]);
});
