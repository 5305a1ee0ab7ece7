// The one sentence that the review has for the move shown.
/** @import { Review, StudyView, View } from "../../../upfour_page.js" */
import { verdictOf } from "../../text/phrases.js";
import { reasonOf } from "../../text/reasons.js";
import { say } from "../../text/say.js";

/** @type {(review: Review, grade: NonNullable<Review["grade"]>, view: StudyView) => string} It says no more than is proved. */
function nameOf({ proved, played, best }, grade, { position: number, isDeciding }) {
  const hasLost = proved && played.verdict === "loss" && best.verdict !== "loss";
  return say(isDeciding ? (hasLost ? "review.lost" : "review.decided") : `review.${grade}`, { number });
}

/** @type {(view: StudyView, all: View) => string} */
export function sentenceFor(view, { state, hasComputerFailed }) {
  const { judgement, why, demo, outlook, mover, position: number, marks, stepsDone, stepCount } = view;
  const count = marks.reduce((sum, { mistakes }) => sum + mistakes, 0);
  const waiting = hasComputerFailed ? "review.stopped" : "review.studying";
  const summary = stepCount ? say(stepsDone < stepCount ? waiting : "review.found", { count }) : "";
  if (!judgement) {
    const verdict = outlook && verdictOf(outlook, state.turn, state.settings);
    const key = outlook?.verdict === "estimate" ? "review.estimate" : "review.position";
    return verdict ? say(key, { verdict, summary }) : summary || say(waiting);
  }
  const { grade, mistake, proved, played, best, bestColumn } = judgement;
  const better = { column: bestColumn + 1, verdict: verdictOf(best, mover, state.settings) };
  if (demo) return say(demo.isBetter ? "review.showing" : "review.refuting", { ...demo, ...better, number });
  if (grade) return `${nameOf(judgement, grade, view)} ${why ? reasonOf(why) : ""}`.trim();
  const verdict = verdictOf(played, mover, state.settings);
  const quiet = mistake && proved ? say("review.quiet", better) : "";
  return say("review.worth", { number, verdict, summary: quiet || summary });
}
