/** @import { App } from "../app.js" */
import { create, setAria, setText } from "../dom.js";
import { newsOf } from "../text/live.js";
import { say } from "../text/say.js";

/** @param {App} app Tells of a live game that is out of sight: on Recent games, in a hidden tab's title, and over Review. */
export function callForAttention(app) {
  const call = create("button", { type: "button", id: "call", className: "link", hidden: true });
  call.addEventListener("click", () => app.send("leave"));
  app.part("report").append(create("p", { "aria-live": "polite" }, call));

  function draw() {
    const { screen, calling, liveTurns, liveNews } = app.view;
    const recent = app.part("recent");
    recent.classList.toggle("marked", liveTurns + liveNews > 0);
    const label = liveTurns ? "live.recent-turns" : liveNews ? "live.recent-news" : "recent";
    setAria(recent, "label", say(label, { count: liveTurns || liveNews }));
    call.hidden = !calling;
    setText(call, calling ? newsOf(calling.live, calling.state) : "");

    const here = screen.kind === "live" && screen.attention;
    const news = liveNews || here ? "live.tab-news" : "name";
    const title = say(!document.hidden ? "name" : liveTurns || here === "turn" ? "live.tab-title" : news);
    if (document.title !== title) document.title = title;
  }
  app.listen(draw);
  document.addEventListener("visibilitychange", draw);
  draw();
}
