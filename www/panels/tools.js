/** @import { Session } from "../session.js" */
import { byId, setText } from "../dom.js";

/** @param {Session} session Wires Undo, Redo, Pause, and the swap between a friend and the computer. */
export function wireTools(session) {
  const [undo, redo, pause, swap] = ["undo", "redo", "pause", "swap"].map((id) => byId(id, HTMLElement));
  undo.addEventListener("click", () => session.step(-1));
  redo.addEventListener("click", () => session.step(1));
  pause.addEventListener("click", () => session.setPaused(!session.isPaused));
  swap.addEventListener("click", () => session.setSeats(session.seatsComputer ? [] : ["human", "casual"]));

  session.listen(() => {
    const { state, detour, isPaused } = session;
    // Unlike `disabled`, this keeps the keyboard's focus on the button.
    undo.ariaDisabled = String(!session.canStep(-1));
    redo.ariaDisabled = String(!session.canStep(1));
    pause.hidden = Boolean(detour) || session.isOver || (!isPaused && state.seats.includes("human"));
    setText(pause, isPaused ? "Resume" : "Pause");
    swap.hidden = Boolean(detour) || !pause.hidden || state.settings.players > 2;
    setText(swap, session.seatsComputer ? "Play a friend instead" : "Play the computer");
  });
}
