/** @import { Key } from "../text/say.js" */
/** @import { Table } from "./table.js" */
import { detail, headline } from "../text/phrases.js";
import { playerName, say } from "../text/say.js";
import { pause } from "./search.js";

/**
 * A button that goes to another position of the game.
 * @typedef {object} Action
 * @property {Key} name
 * @property {(table: Table) => number} goal That position's number of moves.
 * @property {string} [key]
 */

/**
 * @typedef {object} Mode
 * @property {Action[]} actions
 * @property {(table: Table) => boolean} takesMoves Whether the visitor may play now.
 * @property {boolean} [showsAll] Otherwise a large board scrolls.
 * @property {boolean} [keepsSeats] Otherwise every seat is a person's.
 * @property {(table: Table) => string | undefined} [remark] In place of the account of the last move.
 * @property {(table: Table) => boolean} [isSolved]
 * @property {(table: Table, signal: AbortSignal) => Promise<void> | void} [respond] To each position, until the next.
 */

/** The milliseconds for which a wrong move is left to be seen. */
const REGRET = 900;

/** @type {Action} */
const RESTART = { name: "element.restart", goal: ({ start }) => start.moveCount };

/** @type {Action} Never to before the host's position, which another move would then wipe out. */
const UNDO = {
  name: "undo",
  goal: ({ state: { moveCount, undoSteps }, start }) =>
    moveCount - undoSteps < start.moveCount ? moveCount : moveCount - undoSteps,
};

/** @type {(table: Table, signal: AbortSignal) => Promise<void>} */
async function reply(table, signal) {
  const column = await table.search.choose(table.game, signal);
  if (!signal.aborted) table.play(column);
}

/** @type {Mode} */
const picture = {
  actions: [],
  showsAll: true,
  takesMoves: () => false,
  respond({ stage, state }) {
    stage.setAttribute("role", "img");
    stage.setAttribute(
      "aria-label",
      say("element.picture", { status: headline(state), detail: detail(state) }),
    );
  },
};

/** @type {Mode} */
const replay = {
  actions: [
    { name: "element.first", key: "Home", goal: () => 0 },
    { name: "element.back", key: "ArrowLeft", goal: ({ state }) => state.moveCount - 1 },
    { name: "element.forward", key: "ArrowRight", goal: ({ state }) => state.moveCount + 1 },
    { name: "element.last", key: "End", goal: ({ state }) => state.moveCount + state.redoCount },
  ],
  takesMoves: () => false,
};

/** @type {Mode} */
const play = {
  actions: [UNDO, RESTART],
  keepsSeats: true,
  takesMoves: ({ state, isOver }) => !isOver && state.seats[state.turn - 1] === "human",
  respond: (table, signal) => (table.isOver || play.takesMoves(table) ? undefined : reply(table, signal)),
};

/** @param {Table} table */
const movesTried = ({ state, start }) => state.moveCount - start.moveCount;

/** @param {Table} table */
const isSolved = (table) => movesTried(table) > 0 && table.state.winner === table.start.turn;

/** @param {Table} table */
const goalOf = ({ start }) => say("puzzle.open-goal", { player: playerName(start.turn) });

/** @type {(table: Table, signal: AbortSignal) => Promise<Key | undefined>} What is wrong with the try so far. */
async function slipOf(table, signal) {
  if (table.isOver) return "slip.no-win";
  if (table.state.lastMove?.player !== table.start.turn) return undefined;
  const { slip } = await table.search.review(table.game, signal);
  return slip ? `slip.${slip}` : undefined;
}

/** @type {Mode} */
const puzzle = {
  actions: [RESTART],
  isSolved,
  takesMoves: ({ state, start, isOver }) => !isOver && state.turn === start.turn,
  remark(table) {
    if (isSolved(table)) return say("element.solved");
    return table.isOver ? undefined : goalOf(table);
  },
  async respond(table, signal) {
    const tried = movesTried(table);
    if (!tried || isSolved(table) || puzzle.takesMoves(table)) return;
    const slip = await slipOf(table, signal);
    if (signal.aborted) return;
    table.remark(slip ? say("puzzle.wrong", { slip: say(slip) }) : say("puzzle.good"));
    if (!slip) return reply(table, signal);
    await pause(REGRET, signal);
    const { moveCount, settings } = table.state;
    table.goTo(moveCount - 1 - ((tried - 1) % settings.players), `${say(slip)} ${goalOf(table)}`);
  },
};

export const MODES = new Map(Object.entries({ picture, replay, play, puzzle }));
