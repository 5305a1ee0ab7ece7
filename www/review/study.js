/** @import { Game } from "../../upfour.js" */
/** @import { Review as Judgement } from "../../upfour_search.js" */
/** @import { Client } from "../computer/client.js" */
import { byId } from "../dom.js";

/** The milliseconds spent on each move: first on all, then on those that are still estimates. */
const ATTEMPTS = [60, 600];

const progress = byId("review-progress", HTMLProgressElement);

/** The computer's judgements of the last moves of a game, as they come in. */
export class Study {
  /** @type {(Judgement | undefined)[]} */
  judgements;
  isDone = false;

  /** @param {number} count */
  constructor(count) {
    this.judgements = Array.from({ length: count });
  }

  /**
   * @param {Game} original Its moves that redo would bring back count too.
   * @param {Client} client
   * @param {AbortSignal} signal
   * @param {(index: number, judgement: Judgement) => void} onJudged
   */
  async run(original, client, signal, onJudged) {
    const { judgements } = this;
    const game = original.copy();
    signal.addEventListener("abort", () => game.free());
    Object.assign(progress, { hidden: false, value: 0, max: ATTEMPTS.length * judgements.length });
    for (const milliseconds of ATTEMPTS) {
      for (let left = game.state().redoCount; left > 0; left--) game.redo();
      // From the end: what is proved late in a game makes the earlier positions quick.
      for (let index = judgements.length - 1; index >= 0; index--) {
        const known = judgements[index];
        if (!known || known.played.verdict === "estimate" || known.best.verdict === "estimate") {
          const judgement = await client.ask(signal, "review", game.link(), milliseconds);
          judgements[index] = judgement;
          onJudged(index, judgement);
        }
        game.undo();
        progress.value += 1;
      }
    }
    progress.hidden = true;
    this.isDone = true;
  }
}
