/** @import { Session } from "../session.js" */
/** @import { Client } from "./client.js" */
import { byId, setText } from "../dom.js";
import { pause } from "./client.js";

/** Milliseconds that the computer may think. */
const THINKING = 800;
/** A reply waits this long, so that the move before it can be seen. */
const COURTESY = 550;

/**
 * Plays the computer's seats, and wires the buttons that pause it and that give its seat to a friend.
 * @param {Session} session
 * @param {Client} client
 */
export function wireOpponent(session, client) {
  const [pauseButton, swapButton] = [byId("pause", HTMLElement), byId("swap", HTMLElement)];
  const hasComputer = () => session.state.seats.some((seat) => seat !== "human");

  pauseButton.addEventListener("click", () => session.setPaused(!session.isPaused));
  swapButton.addEventListener("click", () => session.setSeats(hasComputer() ? [] : ["human", "casual"]));

  session.listen(async () => {
    const { state, signal } = session;
    const isPlaying = !session.detour && !session.isOver;
    pauseButton.hidden = !(isPlaying && (session.isPaused || !state.seats.includes("human")));
    setText(pauseButton, session.isPaused ? "Resume" : "Pause");
    swapButton.hidden = Boolean(session.detour) || !pauseButton.hidden || state.settings.players > 2;
    setText(swapButton, hasComputer() ? "Play a friend instead" : "Play the computer");

    if (hasComputer()) client.warmUp();
    if (!isPlaying || !session.isComputersTurn || session.isPaused) return;
    session.drop(await reply(session, client, signal));
  });
}

/**
 * The column that the computer plays in the position shown.
 * @param {Session} session
 * @param {Client} client
 * @param {AbortSignal} signal
 */
export async function reply(session, client, signal) {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const [column] = await Promise.all([
    client.ask(signal, "choose", session.game.link(), seed, THINKING),
    pause(signal, COURTESY),
  ]);
  await pause(signal, 0);
  return column;
}
