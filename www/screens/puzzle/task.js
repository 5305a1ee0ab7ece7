// What the panel says of a puzzle or a lesson.
/** @import { PuzzleView, Settings } from "../../../upfour_page.js" */
import { dateOf } from "../../text/dates.js";
import { playerName, say, sayNamed } from "../../text/say.js";

/** @param {PuzzleView} view */
const dailyValues = ({ progress: { day, slips, streak } }) => ({
  date: dateOf(day),
  count: slips,
  streak: say("daily.streak", { count: streak }),
});

/** @param {PuzzleView} view */
export function titleOf(view) {
  const { set, place, isDaily, progress } = view;
  if (isDaily) return say("daily.title", dailyValues(view));
  if (set === "rated") return say("puzzle.rated-title", { rating: String(progress.rating) });
  if (place) return say("puzzle.title", { set: sayNamed(`set.${set}`), number: place[0], count: place[1] });
  return say(set === "practice" || set === "opening" || set === "retry" ? `set.${set}` : "puzzle.untitled");
}

/** @type {(view: PuzzleView, settings: Settings) => string} */
export function goalOf({ goal, made, solver, theme }, { tie }) {
  const player = playerName(solver);
  if (goal.kind === "lesson") return sayNamed(`lesson.${goal.count}.goal`);
  if (goal.kind === "win" && !goal.count) return say("puzzle.open-goal", { player });
  const count = "count" in goal ? Math.max(1, goal.count - made) : 0;
  const aim = say(`goal.${goal.kind}`, { count });
  const parts = [
    goal.kind === "keep" && say("clue.opening"),
    aim,
    theme === "handover" && say("clue.handover"),
    tie === "pusher-loses" && say("clue.no-copycats"),
  ];
  return made ? aim : say("puzzle.goal", { player, aim: parts.filter(Boolean).join(" ") });
}

/** @param {PuzzleView} view */
export function praiseOf(view) {
  const { goal, set, place, isDaily, isClean, progress } = view;
  if (goal.kind === "lesson") return sayNamed(`lesson.${goal.count}.praise`);
  if (goal.kind === "improve") return say("retry.praise");
  if (goal.kind === "keep") return say(isClean ? "opening.deeper" : "opening.again");
  if (isDaily) return say("daily.solved", dailyValues(view));
  const isRated = goal.kind === "win" && (place || set === "rated");
  return say(isRated ? "puzzle.solved" : "puzzle.done", { rating: String(progress.rating) });
}

/** @param {PuzzleView} view A daily puzzle's, to share. */
export function resultOf(view) {
  if (!view.isDaily || view.progress.slips === null) return "";
  return say(view.progress.slips ? "daily.result" : "daily.clean-result", dailyValues(view));
}
