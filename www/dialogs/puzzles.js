/** @import { Choice, Goal, Progress, PuzzleSet } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { thumbnail } from "../board/thumbnail.js";
import { button, create } from "../dom.js";
import { printWorksheet } from "../print/worksheet.js";
import { tellOfPuzzles } from "../puzzles/collection.js";
import { dateOf } from "../text/dates.js";
import { say } from "../text/say.js";
import { card, closeDialog, showDialog } from "./dialog.js";

/** @typedef {Exclude<PuzzleSet, "retry" | "shared">} Offered */

/** @type {(choice: Choice, progress: Progress) => string} */
function standing({ set, solved, count }, { rating, day, streak }) {
  if (set === "daily")
    return `${dateOf(day)} · ${say(streak ? "daily.streak" : "daily.no-streak", { count: streak })}`;
  if (set === "rated") return say("puzzle.rating", { rating: String(rating) });
  if (set === "practice" || set === "opening") return say(`set.${set}.count`, { count });
  return say("set.progress", { solved, count });
}

/** @type {(choice: Choice, title: string, smallPrint: string[], onclick: () => void) => HTMLElement} */
function pictured({ diagram }, title, smallPrint, onclick) {
  const element = card(title, smallPrint, onclick);
  element.prepend(thumbnail(diagram, diagram.cells));
  return element;
}

/** @type {(app: App, choice: Choice, progress: Progress) => HTMLElement} It opens at the first that is unsolved. */
function opener(app, choice, progress) {
  const set = /** @type {Offered} */ (choice.set);
  const smallPrint = [say(`set.${set}.about`), standing(choice, progress)];
  const element = pictured(choice, say(`set.${set}`), smallPrint, () =>
    app.send({ open: { puzzle: { set } } }),
  );
  const isDone =
    set === "daily" ? progress.slips !== null : choice.solved > 0 && choice.solved === choice.count;
  element.classList.toggle("done", isDone);
  return element;
}

/** @type {(app: App, set: Offered) => void} Every puzzle of a set, by the length of its win. */
function browse(app, set) {
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  /** @param {Goal} goal */
  const lengthOf = (goal) => (goal.kind === "win" ? say("set.length", { count: goal.count }) : "");
  for (const [index, { link, goal, isSolved }] of app.session.puzzlesOf(set).entries()) {
    const [number, onclick] = [index + 1, () => app.send({ open: { puzzle: { set, link } } })];
    const label = say(isSolved ? "set.solved-entry" : "set.entry", { number });
    const group = groups.get(lengthOf(goal)) ?? create("div", { className: "numbers" });
    groups.set(lengthOf(goal), group);
    const properties = { className: isSolved ? "done" : "", "aria-label": label, onclick };
    group.append(create("button", { type: "button", ...properties }, String(number)));
  }
  const content = [...groups].flatMap(([length, group]) =>
    length ? [create("h3", {}, length), group] : group,
  );
  const print = button("print", () => printWorksheet(app, say(`set.${set}`), set));
  const footer = [print, button("set.all", () => showThemes(app)), button("close", closeDialog)];
  showDialog(app, `set.${set}`, [create("p", {}, say(`set.${set}.about`)), ...content], footer);
}

/** @param {App} app */
function showThemes(app) {
  const { choices, progress } = app.session.puzzleMenu();
  const rows = choices.flatMap((choice) => {
    const set = /** @type {Offered} */ (choice.set);
    const all = button("set.browse", () => browse(app, set), "plain");
    all.setAttribute("aria-label", say("set.browse-named", { title: say(`set.${set}`) }));
    return choice.isTheme ? [opener(app, choice, progress), all] : [];
  });
  const footer = [button("review.back", () => open(app)), button("close", closeDialog)];
  showDialog(app, "set.themes", [create("div", { className: "fields with-buttons sets" }, ...rows)], footer);
}

/** @param {App} app The menu of puzzles, for the rules that the player plays by. */
export function open(app) {
  tellOfPuzzles(app);
  const { choices, progress } = app.session.puzzleMenu();
  const cards = choices.filter(({ isTheme }) => !isTheme).map((choice) => opener(app, choice, progress));
  const theme = choices.find(({ isTheme }) => isTheme);
  if (theme) cards.push(pictured(theme, say("set.themes"), [say("set.themes.about")], () => showThemes(app)));
  const content = create("div", { className: "cards single sets" }, ...cards);
  showDialog(app, "puzzles", [content], [button("close", closeDialog)]);
}
