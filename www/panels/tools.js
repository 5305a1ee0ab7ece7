/** @import { App } from "../app.js" */
import { setAria } from "../dom.js";
import { withWholeEngine } from "../parts.js";

/** @param {App} app Wires the tools that give the session a command. */
export function wireTools(app) {
  const undo = app.wire("undo", (session) => session.undo());
  const redo = app.wire("redo", (session) => session.redo());
  const hints = app.wire("hints", (session) => app.sight.allowed.hints && session.switchHints());
  const mute = app.wire("mute", (session) => session.switchMute());
  const review = app.part("review");
  review.addEventListener("click", () =>
    withWholeEngine(app, () =>
      app.send((session) => (app.sight.review ? session.leave() : session.review())),
    ),
  );

  const learn = app.part("learn");
  learn.addEventListener("click", () => withWholeEngine(app, () => app.send((session) => session.lesson(0))));

  app.listen(() => {
    const { allowed, ...sight } = app.sight;
    document.body.classList.toggle("aside", allowed.leave);
    document.body.classList.toggle("painting", allowed.paint);
    document.body.classList.toggle("online", Boolean(sight.live));
    learn.hidden = !sight.isNewcomer || sight.state.settings.rules !== "push-up";
    setAria(undo, "disabled", !allowed.undo);
    setAria(redo, "disabled", !allowed.redo);
    setAria(review, "disabled", !allowed.review);
    setAria(review, "pressed", Boolean(sight.review));
    setAria(hints, "disabled", !allowed.hints);
    setAria(hints, "pressed", sight.wantsHints && allowed.hints);
    setAria(mute, "pressed", sight.isMuted);
  });
}
