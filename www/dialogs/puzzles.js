/** @import { App } from "../app.js" */
/** @import { Puzzle } from "../puzzles/sets.js" */
import { button, create } from "../dom.js";
import { progressOf, SETS } from "../puzzles/sets.js";
import { dateOf } from "../text/dates.js";
import { say } from "../text/say.js";
import { card, closeDialog, showDialog } from "./dialog.js";

/** @param {boolean[]} solved */
const tally = (solved) =>
  say("set.progress", { solved: solved.filter(Boolean).length, count: solved.length });

/** @param {boolean[]} solved */
const firstUnsolved = (solved) => Math.max(0, solved.indexOf(false));

/**
 * Every puzzle of a set, by the length of its win.
 * @param {App} app
 * @param {keyof typeof SETS} name
 */
function browse(app, name) {
  /** @type {(puzzle: Puzzle, index: number) => HTMLElement} */
  const entry = ({ link }, index) => {
    const [isSolved, number] = [app.session.isSolved(link), index + 1];
    const onclick = () => app.send({ open: { puzzle: { link, set: name } } });
    const label = say(isSolved ? "set.solved-entry" : "set.entry", { number });
    return create(
      "button",
      { type: "button", className: isSolved ? "done" : "", "aria-label": label, onclick },
      String(number),
    );
  };
  const groups = [...new Set(SETS[name].map(({ moves }) => moves))].flatMap((count) => [
    create("h3", {}, say("set.length", { count })),
    create(
      "div",
      { className: "numbers" },
      ...SETS[name].flatMap((puzzle, index) => (puzzle.moves === count ? entry(puzzle, index) : [])),
    ),
  ]);
  const footer = [button("set.all", () => open(app)), button("close", closeDialog)];
  showDialog(app, `set.${name}`, [create("p", {}, say(`set.${name}.about`)), ...groups], footer);
}

/** @param {App} app The menu of puzzles. Each set opens at its first unsolved one. */
export function open(app) {
  const { rating, rated, today, daily, slips, streak } = progressOf(app.session);
  /** @type {(link: string | null, set: string) => () => void} */
  const begin = (link, set) => () => link && app.send({ open: { puzzle: { link, set } } });
  const lessons = app.session.lessons();
  const [introduction, ...courses] = [...new Set(lessons.map(([course]) => course))].map((name) => {
    const done = lessons.flatMap(([course, isDone]) => (course === name ? [isDone] : []));
    const next = lessons.findIndex(([course]) => course === name) + firstUnsolved(done);
    const smallPrint = [say(`set.${name}.about`), tally(done)];
    const element = card(say(`set.${name}`), smallPrint, () => app.send({ open: { lesson: next } }));
    element.classList.toggle("done", !done.includes(false));
    return element;
  });
  const featured = [
    card(
      say("set.daily"),
      [dateOf(today), say(streak ? "daily.streak" : "daily.no-streak", { count: streak })],
      begin(daily, "daily"),
    ),
    card(
      say("set.rated"),
      [say(rated ? "set.rated.about" : "set.rated.done"), say("puzzle.rating", { rating: String(rating) })],
      begin(rated, "rated"),
    ),
  ];
  featured[0].classList.toggle("done", slips !== null);
  const sets = /** @type {(keyof typeof SETS)[]} */ (Object.keys(SETS)).flatMap((name) => {
    const [title, solved] = [say(`set.${name}`), SETS[name].map(({ link }) => app.session.isSolved(link))];
    const all = button("set.browse", () => browse(app, name), "plain");
    all.setAttribute("aria-label", say("set.browse-named", { title }));
    return [
      card(
        title,
        [say(`set.${name}.about`), tally(solved)],
        begin(SETS[name][firstUnsolved(solved)].link, name),
      ),
      all,
    ];
  });
  const content = [
    create("div", { className: "cards" }, introduction, ...featured, ...courses),
    create("div", { className: "fields with-buttons sets" }, ...sets),
  ];
  showDialog(app, "puzzles", content, [button("close", closeDialog)]);
}
