/** @import { Session } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { button, create } from "../dom.js";
import { sets } from "../puzzles/sets.js";
import { say, sayNamed } from "../text/say.js";
import { card, closeDialog, showDialog } from "./dialog.js";

/** @param {App} app The menu of puzzles. Each set opens at its first unsolved one. */
export function open(app) {
  /** @type {(name: string, solved: boolean[], begin: (session: Session, index: number) => void) => HTMLElement} */
  const entry = (name, solved, begin) => {
    const progress = say("set.progress", { solved: solved.filter(Boolean).length, count: solved.length });
    const first = Math.max(0, solved.indexOf(false));
    return card(sayNamed(`set.${name}`), [progress], () => app.send((session) => begin(session, first)));
  };
  const entries = Object.entries(sets()).map(([name, puzzles]) => {
    const solved = puzzles.map(({ link }) => app.session.isSolved(link));
    return entry(name, solved, (session, index) => session.puzzle(puzzles[index].link, name));
  });
  const lessons = entry("lessons", app.session.lessonsDone(), (session, index) => session.lesson(index));
  showDialog(
    app,
    "puzzles",
    [create("div", { className: "cards" }, lessons, ...entries)],
    [button("close", closeDialog)],
  );
}
