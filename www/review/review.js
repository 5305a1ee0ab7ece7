/** @import { Shelf } from "../../upfour.js" */
/** @import { Review as Judgement } from "../../upfour_search.js" */
/** @import { Client } from "../computer/client.js" */
/** @import { Session } from "../session.js" */
import { pause } from "../computer/client.js";
import { hintInWords } from "../computer/hints.js";
import { byId, setText } from "../dom.js";
import { counted } from "../words.js";
import { drawGraph } from "./graph.js";
import { listMoves, markCurrent, markMistake } from "./moves.js";
import { Study } from "./study.js";

/** Of a longer game, the last this many moves are reviewed. */
const MOST_MOVES = 300;
const LINE_THINKING = 3000;
const LINE_PACE = 750;
const LOSSES = { win: "threw away a win", draw: "threw away a draw", chance: "lost the game" };

const panel = byId("review-panel", HTMLElement);
const timeline = byId("timeline", HTMLInputElement);
const better = byId("better", HTMLElement);

/** One visit to the review. It steps through a copy of the game, so the real one is never touched. */
class Review {
  allowsHints = true;
  ending = new AbortController();
  #study;
  #showsLine = false;

  /**
   * @param {Session} session
   * @param {Client} client
   * @param {Shelf} shelf
   */
  constructor(session, client, shelf) {
    this.session = session;
    this.client = client;
    this.shelf = shelf;
    this.original = session.game.copy();
    this.moves = this.original.history(MOST_MOVES);
    this.#study = new Study(this.moves.length);
    this.last = session.state.moveCount + session.state.redoCount;
    this.first = this.last - this.moves.length;
    this.position = session.state.moveCount;

    const { signal } = this.ending;
    signal.addEventListener("abort", () => {
      panel.hidden = true;
      this.original.free();
    });
    timeline.addEventListener("input", () => this.#goTo(timeline.valueAsNumber), { signal });
    better.addEventListener("click", () => this.#playBetterLine(), { signal });
    byId("try-again", HTMLElement).addEventListener("click", () => this.#tryAgain(), { signal });
    Object.assign(timeline, { min: this.first, max: this.last });
    listMoves(this.moves, this.first, (number) => this.#goTo(number));
    drawGraph([]);
    panel.hidden = false;
    session.beginDetour(this.original.copy(), this);
    this.#goTo(Math.max(this.first, this.position));
    this.#study
      .run(this.original, client, signal, (index, judgement) => this.#record(index, judgement))
      .then(() => this.#describe());
  }

  /** @param {number} steps */
  canStep(steps) {
    return this.#showsLine || (this.position + steps >= this.first && this.position + steps <= this.last);
  }

  /** @param {number} steps */
  step(steps) {
    this.#goTo(this.#showsLine ? this.position : this.position + steps);
  }

  /** @param {number} column A move on the board tries again from the position shown. */
  play(column) {
    if (!this.session.state.playable[column]) return;
    this.#branch();
    this.session.play(column);
  }

  get #judgement() {
    return this.#study.judgements[this.position - this.first - 1];
  }

  /** Goes on from the position shown, as a game of its own. */
  #branch() {
    const { session } = this;
    const game = session.game.copy();
    game.clearRedo();
    this.shelf.fork();
    session.start(game);
  }

  /** Goes back to before the move shown, if that was a mistake or ended the game. */
  #tryAgain() {
    this.#goTo(this.position);
    if (this.#judgement?.mistake || this.session.isOver) this.session.goTo(this.position - 1);
    this.#branch();
  }

  /** @param {number} position */
  #goTo(position) {
    if (this.#showsLine) this.session.beginDetour(this.original.copy(), this);
    this.#showsLine = false;
    this.position = position;
    this.session.goTo(position);
    timeline.valueAsNumber = position;
    markCurrent(position - this.first - 1);
    this.#describe();
  }

  /**
   * @param {number} index
   * @param {Judgement} judgement
   */
  #record(index, judgement) {
    if (judgement.mistake) markMistake(index, LOSSES[judgement.mistake]);
    drawGraph(
      this.#study.judgements.map(
        (each, at) => each && each.played.outlook * (this.moves[at].player === 1 ? 1 : -1),
      ),
    );
    this.#describe();
  }

  #describe() {
    const judgement = this.#judgement;
    better.ariaDisabled = String(!judgement?.mistake);
    const count = this.#study.judgements.filter((each) => each?.mistake).length;
    let note = this.#study.isDone ? `The review found ${counted(count, "mistake")}.` : "Studying the game…";
    if (judgement?.mistake) {
      const { mistake, bestColumn, best } = judgement;
      const instead = this.#showsLine ? "The board shows" : "Better was";
      note = `Move ${this.position} ${LOSSES[mistake]}. ${instead} column ${bestColumn + 1}: ${hintInWords(best)}.`;
    } else if (judgement) {
      note = `Move ${this.position}: ${hintInWords(judgement.played)}. ${note}`;
    }
    setText(byId("review-note", HTMLElement), note);
  }

  async #playBetterLine() {
    const { session } = this;
    const judgement = this.#judgement;
    if (!judgement?.mistake) return;
    this.#goTo(this.position);
    this.#showsLine = true;
    session.goTo(this.position - 1);
    this.#describe();
    const line = await this.client.ask(
      session.signal,
      "line",
      session.game.link(),
      judgement.bestColumn,
      LINE_THINKING,
    );
    for (const column of line) {
      await pause(session.signal, LINE_PACE);
      session.drop(column);
    }
  }
}

/**
 * @param {Session} session
 * @param {Client} client
 * @param {Shelf} shelf
 */
export function wireReview(session, client, shelf) {
  const button = byId("review", HTMLElement);
  button.addEventListener("click", () => {
    if (session.detour instanceof Review) session.returnToGame();
    else if (button.ariaDisabled !== "true") new Review(session, client, shelf);
  });
  session.listen(() => {
    const isOpen = session.detour instanceof Review;
    button.ariaPressed = String(isOpen);
    button.ariaDisabled = String(
      !isOpen && (Boolean(session.detour) || session.state.moveCount + session.state.redoCount === 0),
    );
  });
}
