/** @import { Today } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
import { setText } from "../../dom.js";
import { say } from "../../text/say.js";

/** @param {App} app One quiet line with what is waiting, or for a newcomer the introduction. */
export function createToday(app) {
  const line = app.part("today");
  let follow = () => {};
  line.addEventListener("click", () => follow());

  /** @param {"daily" | "practice"} set */
  const open = (set) =>
    import("../../puzzles/collection.js").then(({ tellOfPuzzles }) => {
      tellOfPuzzles(app);
      app.send({ open: { puzzle: { set } } });
    }, app.reportMissingPart);

  /** @type {(today: Today, isWanted: boolean) => void} */
  return ({ isNewcomer, daily, practice }, isWanted) => {
    const { liveTurns, state } = app.view;
    const hasDaily = daily.slips === null;
    const waiting = [
      liveTurns && say("today.turns", { count: liveTurns }),
      hasDaily && say(daily.streak ? "today.streak" : "today.daily", { count: daily.streak }),
      practice && say("today.practice", { count: practice }),
    ].filter(Boolean);
    const isPush = state.settings.rules === "push-up";
    follow = () => {
      if (isNewcomer) app.send({ open: { puzzle: { set: isPush ? "lessons" : "classic-tactics" } } });
      else if (liveTurns) app.openDialog("recent");
      else if (waiting.length > 1) app.openDialog("puzzles");
      else open(hasDaily ? "daily" : "practice");
    };
    line.hidden = !isWanted || !(isNewcomer || waiting.length);
    setText(
      line,
      isNewcomer ? say(`learn.${state.settings.rules}`) : say("today", { parts: waiting.join(" · ") }),
    );
  };
}
