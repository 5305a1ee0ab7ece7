// What the panel says of a puzzle or a lesson, and what comes after it.
/** @import { Command, PuzzleView, Session } from "../../../upfour_page.js" */

import { progressOf, puzzleAt, SETS } from "../../puzzles/sets.js";
import { dateOf } from "../../text/dates.js";
import { playerName, say, sayNamed } from "../../text/say.js";

/**
 * @typedef {object} Task
 * @property {string} title
 * @property {string} goal
 * @property {string} praise
 * @property {number} [left] The moves that the win still takes.
 * @property {string} [result] A daily puzzle's, to share.
 * @property {Command} [next]
 */

/** @type {(session: Session, index: number) => Task} */
function lesson(session, index) {
  const courses = session.lessons().map(([course]) => course);
  const [first, last] = [courses.indexOf(courses[index]), courses.lastIndexOf(courses[index])];
  const values = {
    set: say(`set.${courses[index]}`),
    number: index - first + 1,
    count: last - first + 1,
  };
  return {
    title: say("puzzle.title", values),
    goal: sayNamed(`lesson.${index}.goal`),
    praise: sayNamed(`lesson.${index}.praise`),
    next: index < last ? { open: { lesson: index + 1 } } : undefined,
  };
}

/** @type {(session: Session, view: PuzzleView) => Omit<Task, "goal">} */
function placeOf(session, { link, set }) {
  const { rating, rated, today, daily, slips, streak } = progressOf(session);
  const praise = say("puzzle.solved", { rating: String(rating) });
  const nextRated = rated ? { open: { puzzle: { link: rated, set: "rated" } } } : undefined;
  if (set === "rated")
    return { title: say("puzzle.rated-title", { rating: String(rating) }), praise, next: nextRated };
  if (set === "daily" && link === daily) {
    const values = { date: dateOf(today), count: slips, streak: say("daily.streak", { count: streak }) };
    const result = slips === null ? undefined : say(slips ? "daily.result" : "daily.clean-result", values);
    return {
      title: say("daily.title", values),
      praise: say("daily.solved", values),
      result,
      next: nextRated,
    };
  }
  const [, others = []] = Object.entries(SETS).find(([name]) => name === set) ?? [];
  const index = others.findIndex((other) => other.link === link);
  if (index < 0) return { title: say("puzzle.untitled"), praise: say("puzzle.done") };
  const title = say("puzzle.title", { set: sayNamed(`set.${set}`), number: index + 1, count: others.length });
  const next = others.slice(index + 1).find((other) => !session.isSolved(other.link));
  return { title, praise, next: next && { open: { puzzle: { link: next.link, set } } } };
}

/** @type {(session: Session, view: PuzzleView) => Task} */
export function taskOf(session, view) {
  if (view.lesson !== null) return lesson(session, view.lesson);
  const [known, player] = [puzzleAt(view.link), playerName(view.solver)];
  if (view.set === "retry") {
    const [number, count] = view.retry ?? [1, 1];
    const [title, goal] = [say("retry.title", { number, count }), say("retry.goal", { player })];
    return {
      title,
      goal,
      praise: say("retry.praise"),
      next: view.retry ? { puzzle: "nextMistake" } : undefined,
    };
  }
  const moves = known?.moves ?? view.goal;
  if (!moves) return { ...placeOf(session, view), goal: say("puzzle.open-goal", { player }) };
  const left = Math.max(1, moves - view.made);
  const goal = say(view.made ? "puzzle.left" : "puzzle.goal", { player, count: left });
  const hasClue = !view.made && (known?.theme === "handover" || known?.theme === "no-copycats");
  return {
    ...placeOf(session, view),
    left,
    goal: hasClue ? `${goal} ${sayNamed(`clue.${known.theme}`)}` : goal,
  };
}
