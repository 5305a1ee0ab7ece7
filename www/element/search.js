/** @import { Game } from "../../upfour.js" */
import { Client } from "../computer/client.js";

/** In milliseconds: the limits of a move and of a judgement, and how long a reply waits for the disc before it. */
const [THINKING, JUDGING, COURTESY] = [800, 1500, 550];

/** The boards of a page share one worker, as its tables are large. It starts at the first question. */
const client = new Client(() => {});
/** @type {Set<Search>} */
const askers = new Set();

/** @type {(milliseconds: number, signal: AbortSignal) => Promise<void>} It never ends if it is aborted. */
export const pause = (milliseconds, signal) =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener("abort", () => clearTimeout(timer));
  });

/** One board's share in the search. */
export class Search {
  /** @type {(game: Game, signal: AbortSignal) => Promise<number>} For a person's seat, the top level chooses. */
  async choose(game, signal) {
    askers.add(this);
    const { solved, seats, turn } = game.state();
    const limit = solved && ["perfect", "human"].includes(seats[turn - 1]) ? Infinity : THINKING;
    const chosen = client.ask(signal, "choose", game.link(), Math.floor(Math.random() * 2 ** 32), limit);
    return (await Promise.all([chosen, pause(COURTESY, signal)]))[0];
  }

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  review(game, signal) {
    askers.add(this);
    return client.ask(signal, "review", game.link(), JUDGING);
  }

  /** The last to leave ends the worker. */
  release() {
    if (askers.delete(this) && !askers.size) client.stop();
  }
}
