/** @import { App } from "../app.js" */
import { setAria } from "../dom.js";

/** @param {App} app Wires the tools that every screen has. */
export function wireTools(app) {
  const isStudy = () => app.view.screen.kind === "study";
  const undo = app.wire("undo", () => "undo");
  const redo = app.wire("redo", () => "redo");
  const hints = app.wire("hints", () => app.view.allowed.hints && "toggleHints");
  const threats = app.wire("threats", () => app.view.allowed.hints && "toggleThreats");
  const mute = app.wire("mute", () => "toggleMute");
  const review = app.wire("review", () => (isStudy() ? "leave" : { open: "study" }));
  for (const name of /** @type {const} */ (["new-game", "share", "recent", "puzzles", "invite", "language"]))
    app.part(name).addEventListener("click", () => app.openDialog(name));

  app.listen(() => {
    const { allowed, wantsHints, showsThreats, isMuted, state, screen } = app.view;
    setAria(undo, "disabled", !allowed.undo);
    setAria(redo, "disabled", !allowed.redo);
    setAria(review, "disabled", !allowed.review);
    setAria(review, "pressed", isStudy());
    setAria(hints, "disabled", !allowed.hints);
    setAria(hints, "pressed", wantsHints && allowed.hints);
    threats.hidden = screen.kind === "puzzle" || (screen.kind === "play" && !state.heights.some(Boolean));
    setAria(threats, "disabled", !allowed.hints);
    setAria(threats, "pressed", showsThreats);
    setAria(mute, "pressed", isMuted);
  });
}
