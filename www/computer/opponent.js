/** @import { Session } from "../session.js" */
/** @import { Client } from "./client.js" */
import { pause } from "./client.js";

/** Milliseconds that the computer may think. */
const THINKING = 800;
/** A reply waits this long, so that the move before it can be seen. */
const COURTESY = 550;

/**
 * Plays the computer's seats.
 * @param {Session} session
 * @param {Client} client
 */
export function wireOpponent(session, client) {
  session.listen(async () => {
    if (session.seatsComputer) client.warmUp();
    if (session.isComputersTurn && !session.isOver && !session.isPaused)
      session.drop(await reply(session, client));
  });
}

/**
 * The column that the computer plays in the position shown.
 * @param {Session} session
 * @param {Client} client
 */
export async function reply({ game, signal }, client) {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const [column] = await Promise.all([
    client.ask(signal, "choose", game.link(), seed, THINKING),
    pause(signal, COURTESY),
  ]);
  await pause(signal, 0);
  return column;
}
