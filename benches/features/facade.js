/**
 * Runs in a blank page of the site: the features of `library.rs`, called from JavaScript.
 * @param {string} link
 */
export async function timeFacade(link) {
  const BATCH = 10;
  const once = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  /** Short runs are added up, since the browser's clock is coarse. */
  const typical = (run) => {
    const [start, runs] = [performance.now(), []];
    while (runs.length < 3 || performance.now() - start < 200) runs.push(run());
    const median = runs.sort((a, b) => a - b)[runs.length >> 1];
    return median > 1 ? median : runs.reduce((a, b) => a + b) / runs.length;
  };

  const loading = performance.now();
  const { default: load, Game } = await import("./upfour.js");
  await load();
  const startUp = performance.now() - loading;
  const { default: loadSearch, Computer } = await import("./upfour_search.js");
  await loadSearch();

  const game = Game.fromLink(link);
  const last = game.history(BATCH);
  const undo = () => once(() => last.map(() => game.undo())) / BATCH;
  const play = () => once(() => last.map(({ player, column }) => game.drop(player, column))) / BATCH;
  const links = last.map(() => [game.link(), game.undo()][0]);
  play();

  /** The computer has seen an earlier position, as it has in play. */
  const asking = (seat, ask) => {
    const seats = `&seats=${Array(game.state().settings.players).fill(seat)}`;
    return typical(() => {
      const computer = new Computer();
      computer.choose(links.at(-1) + seats.replaceAll(seat, "beginner"), 1, 0);
      const time = once(() => ask(computer, link + seats));
      computer.free();
      return time;
    });
  };
  const reply = (seat) => asking(seat, (computer, seated) => computer.choose(seated, 1, 800));
  return {
    "start-up": startUp,
    open: typical(() => once(() => Game.fromLink(link).free())),
    move: typical(() => [undo(), play()][1]),
    undo: typical(() => [undo(), play()][0]),
    save: typical(() => once(() => game.toText())),
    hints: asking("human", (computer) => computer.hints(link, 40)),
    review: asking("human", (computer) => links.map((each) => computer.review(each, 60))) / BATCH,
    casual: reply("casual"),
    perfect: reply("perfect"),
  };
}
