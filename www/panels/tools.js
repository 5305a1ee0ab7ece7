/** @import { Shelf } from "../../upfour.js" */
/** @import { Session } from "../session.js" */
import { Game } from "../../upfour.js";
import { byId, setText } from "../dom.js";

/**
 * Wires Undo, Redo, and the one button under the headline: Pause, Play again, or a swap of opponent.
 * @param {Session} session
 * @param {Shelf} shelf
 */
export function wireTools(session, shelf) {
  const ids = ["undo", "redo", "pause", "again", "swap"];
  const [undo, redo, pause, again, swap] = ids.map((id) => byId(id, HTMLElement));
  undo.addEventListener("click", () => session.step(-1));
  redo.addEventListener("click", () => session.step(1));
  pause.addEventListener("click", () => session.setPaused(!session.isPaused));
  again.addEventListener("click", () => {
    const game = new Game(session.state.settings);
    game.setSeats(session.state.seats);
    session.start(shelf.begin(game));
  });
  swap.addEventListener("click", () => session.setSeats(session.seatsComputer ? [] : ["human", "casual"]));

  session.listen(() => {
    const { state, detour, isPaused } = session;
    // Unlike `disabled`, this keeps the keyboard's focus on the button.
    undo.ariaDisabled = String(!session.canStep(-1));
    redo.ariaDisabled = String(!session.canStep(1));
    pause.hidden = Boolean(detour) || session.isOver || (!isPaused && state.seats.includes("human"));
    setText(pause, isPaused ? "Resume" : "Pause");
    again.hidden = Boolean(detour) || !session.isOver;
    swap.hidden = Boolean(detour) || session.isOver || !pause.hidden || state.settings.players > 2;
    setText(swap, session.seatsComputer ? "Play a friend instead" : "Play the computer");
  });
}
