// The features as a player meets them. The functions without a `page` run in the page.

const REVIEWED = 10;

/** Gives the page `timeOf(action, isDone)`, and notes when the board becomes playable. */
export function instrument() {
  const until = (isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(check);
      function check() {
        if (!isDone()) return;
        observer.disconnect();
        resolve(performance.now());
      }
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      check();
    });
  window.element = (selector) => document.querySelector(selector);
  window.rest = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  window.median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
  window.playable = until(() => element(".columns button"));
  window.timeOf = async (selector, isDone = () => true) => {
    const start = performance.now();
    element(selector).click();
    return (await until(isDone)) - start;
  };
}

/** A move and an undo include saving. Reading a pixel makes a frame finish inside its timing. */
async function timePlay(column) {
  const [moves, undos, frames] = [[], [], []];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request(() => {
      const start = performance.now();
      draw();
      element(".board canvas").getContext("2d").getImageData(0, 0, 1, 1);
      frames.push(performance.now() - start);
    });
  for (let round = 0; round < 5; round++) {
    undos.push(await timeOf("#undo"));
    await rest(150);
    moves.push(await timeOf(`.columns button:nth-child(${column})`));
    await rest(150);
  }
  window.requestAnimationFrame = request;
  return { move: median(moves), undo: median(undos), frame: median(frames) };
}

/** Hints come first for an earlier position, so that the worker is running. */
async function timeCoach(reviewed) {
  const hasHints = () => element(".hint");
  await timeOf("#undo");
  await timeOf("#hints", hasHints);
  await timeOf("#hints");
  await rest(300);
  await timeOf("#redo");
  const hints = await timeOf("#hints", hasHints);
  await timeOf("#hints");
  await rest(300);
  const review = await timeOf("#review", () => element("#graph progress")?.value >= reviewed);
  await timeOf("#review");
  return { hints, review: review / reviewed };
}

async function timeNewGame() {
  const time = (await timeOf("#new-game", () => element("dialog")?.open)) + (await timeOf("dialog .primary"));
  return { "new game": time };
}

/** From a person's move to the second reply, when the worker is running. */
async function timeReply(column) {
  const turn = () => element(".chip[aria-current=true]").textContent;
  const mover = turn();
  const move = async () => {
    const replied = timeOf(`.columns button:nth-child(${column})`, () => turn() !== mover);
    const waiting = turn();
    return (await replied) + (await timeOf("#status", () => turn() !== waiting));
  };
  await move();
  await timeOf("#undo");
  await rest(1000);
  return move();
}

/** The page's times for a game, in a browser that has stored nothing else. */
export async function timePage(browser, address, link) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  await context.addInitScript(instrument);
  const visit = async (fragment) => {
    await context.pages()[0]?.close();
    const page = await context.newPage();
    await page.goto(address + fragment, { waitUntil: "networkidle", timeout: 0 });
    return page;
  };
  const playable = (page) => page.evaluate(() => window.playable);

  const times = { open: await playable(await visit(`#${link}`)) };
  const page = await visit("");
  times["start-up"] = await playable(page);
  const { column, player, players, earlier } = await page.evaluate(async (link) => {
    const { default: load, Game } = await import("./upfour.js");
    await load();
    const game = Game.fromLink(link);
    const { column, player } = game.undo();
    return { column: column + 1, player, players: game.state().settings.players, earlier: game.link() };
  }, link);
  Object.assign(times, await page.evaluate(timePlay, column));
  Object.assign(times, await page.evaluate(timeCoach, REVIEWED), await page.evaluate(timeNewGame));
  for (const level of ["casual", "perfect"]) {
    const seats = Array.from({ length: players }, (_, seat) => (seat === player % players ? level : "human"));
    await context.pages()[0].evaluate(() => localStorage.clear());
    times[level] = await (await visit(`#${earlier}&seats=${seats}`)).evaluate(timeReply, column);
  }
  await context.close();
  return times;
}
