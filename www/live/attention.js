/** @import { App } from "../app.js" */
import { setAria } from "../dom.js";
import { say } from "../text/say.js";

/** @param {App} app Marks Recent games and a hidden tab's title while a live game waits for the player. */
export function callForAttention(app) {
  function draw() {
    const { screen, liveTurns } = app.view;
    const recent = app.part("recent");
    recent.classList.toggle("marked", liveTurns > 0);
    setAria(recent, "label", say(liveTurns ? "live.recent-turns" : "recent", { count: liveTurns }));
    const isCalled = liveTurns > 0 || (screen.kind === "live" && screen.isAwaited);
    const title = document.hidden && isCalled ? say("live.tab-title") : say("name");
    if (document.title !== title) document.title = title;
  }
  app.listen(draw);
  document.addEventListener("visibilitychange", draw);
  draw();
}
