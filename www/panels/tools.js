/** @import { Session } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { setAria, setText } from "../dom.js";
import { say } from "../text/say.js";

/** @param {App} app Wires the buttons that give the session a command. */
export function wireTools(app) {
  /** @type {(id: string, command: (session: Session) => void) => HTMLElement} */
  const wire = (id, command) => {
    app.part(id).addEventListener("click", () => app.send(command));
    return app.part(id);
  };
  const undo = wire("undo", (session) => session.undo());
  const redo = wire("redo", (session) => session.redo());
  const pause = wire("pause", (session) => session.pause(!app.sight.isPaused));
  const again = wire("again", (session) => session.playAgain());
  const swap = wire("swap", (session) => session.swapOpponent());
  const hints = wire("hints", (session) => session.switchHints());
  const mute = wire("mute", (session) => session.switchMute());
  const review = wire("review", (session) => (app.sight.review ? session.leave() : session.review()));

  app.listen(() => {
    const { allowed, ...sight } = app.sight;
    document.body.classList.toggle("aside", allowed.leave);
    setAria(undo, "disabled", !allowed.undo);
    setAria(redo, "disabled", !allowed.redo);
    setAria(review, "disabled", !allowed.review);
    setAria(review, "pressed", Boolean(sight.review));
    setAria(hints, "pressed", sight.wantsHints);
    setAria(mute, "pressed", sight.isMuted);
    [pause.hidden, again.hidden, swap.hidden] = [!allowed.pause, !allowed.again, !allowed.swap];
    setText(pause, say(sight.isPaused ? "resume" : "pause"));
    setText(swap, say(sight.hasComputer ? "play-friend" : "play-computer"));
  });
}
