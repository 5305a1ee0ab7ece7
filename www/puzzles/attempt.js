/** @import { Client } from "../computer/client.js" */
/** @import { Session } from "../session.js" */
import { Game } from "../../upfour.js";
import { pause } from "../computer/client.js";
import { reply } from "../computer/opponent.js";
import { byId, setText } from "../dom.js";
import { writeFlag } from "../storage.js";

/**
 * A puzzle or a lesson.
 * @typedef {object} Task
 * @property {string} link
 * @property {string} title
 * @property {string} goal
 * @property {string} praise
 * @property {number} [column] The move that completes a lesson.
 */

/** The solver settles a puzzle's moves in far less. */
const JUDGING = 1500;
/** How long a wrong move stays on the board. */
const REGRET = 900;

const panel = byId("puzzle-panel", HTMLElement);
const note = byId("puzzle-note", HTMLElement);
const nextButton = byId("puzzle-next", HTMLElement);

/** One try at a task. The computer judges each move, and defends as long as it can. */
export class Attempt {
  allowsHints = false;
  ending = new AbortController();
  #isSolved = false;

  /**
   * @param {Session} session
   * @param {Client} client
   * @param {Task} task
   * @param {() => void} next
   */
  constructor(session, client, task, next) {
    this.session = session;
    this.client = client;
    this.task = task;
    session.beginDetour(Game.fromLink(task.link), this);
    client.warmUp();
    this.start = session.state.moveCount;
    this.solver = session.state.turn;
    this.ending.signal.addEventListener("abort", () => {
      panel.hidden = true;
    });
    nextButton.addEventListener("click", next, { signal: this.ending.signal });
    panel.hidden = false;
    setText(byId("puzzle-title", HTMLElement), task.title);
    this.#say(task.goal);
  }

  /** @param {number} steps */
  canStep(steps) {
    return steps < 0 && this.session.state.moveCount > this.start;
  }

  /** Undo goes back to the solver's last turn. */
  step() {
    this.#isSolved = false;
    this.session.goTo(this.session.state.moveCount - (this.#isSolversTurn ? 2 : 1));
    this.#say(this.task.goal);
  }

  /** @param {number} column */
  async play(column) {
    const { session, task } = this;
    if (this.#isSolved || !this.#isSolversTurn) return;
    if (!session.drop(column)) return;
    const fault = task.column === undefined ? await this.#fault() : column !== task.column && "Not that one.";
    if (fault) {
      this.#say(`${fault} Try again.`);
      await pause(session.signal, REGRET);
      session.goTo(session.state.moveCount - 1);
      this.#say(`${fault} ${task.goal}`);
      return;
    }
    if (task.column === undefined && !session.isOver) {
      this.#say("Good. Keep going.");
      session.drop(await reply(session, this.client));
    }
    if (task.column === undefined && session.state.winner !== this.solver) return;
    this.#isSolved = true;
    writeFlag(`solved/${task.link}`, true);
    this.#say(task.praise);
  }

  get #isSolversTurn() {
    return this.session.state.turn === this.solver;
  }

  /** What is wrong with the last move, unless it wins as soon as any. */
  async #fault() {
    const { played, best } = await this.client.ask(
      this.session.signal,
      "review",
      this.session.game.link(),
      JUDGING,
    );
    if (played.verdict !== "win") return "That does not force a win.";
    return played.moves > best.moves && "That wins, but not as soon.";
  }

  /** @param {string} text */
  #say(text) {
    setText(note, text);
    setText(nextButton, this.#isSolved ? "Next" : "Skip");
    nextButton.classList.toggle("primary", this.#isSolved);
  }
}
