// Exercises in black and white, with the answers on a page of their own. They show only on paper.
/** @import { Diagram, Exercise, PuzzleSet } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { create } from "../dom.js";
import { playerName, say } from "../text/say.js";
import { variant } from "../text/variant.js";

/** @param {number} player The first two are a black and a white disc, and the others have their number. */
const disc = (player) => create("i", { className: `disc-${player}` }, player > 2 ? String(player) : "");

/** @param {Diagram} diagram */
function table({ rows, cols, cells }) {
  /** @type {(cell: (column: number) => HTMLElement) => HTMLElement} */
  const line = (cell) => create("tr", {}, ...Array.from({ length: cols }, (_, column) => cell(column)));
  const lines = Array.from({ length: rows }, (_, row) =>
    line((column) => create("td", {}, cells[row * cols + column] ? disc(cells[row * cols + column]) : "")),
  );
  return create(
    "table",
    {},
    ...lines.reverse(),
    line((column) => create("th", {}, String(column + 1))),
  );
}

/** @param {Exercise} exercise */
function question({ diagram, state, goal, task }) {
  const count = goal?.kind === "win" ? goal.count : 0;
  const aim = goal?.kind === "block" || goal?.kind === "save" ? say(`goal.${goal.kind}`) : "";
  const words = task || (count ? say("goal.win", { count }) : aim);
  const mover = create("p", {}, disc(state.turn), ` ${say("print.to-move")} · ${variant(state)}`);
  return create("li", {}, table(diagram), mover, create("p", { dir: "auto" }, words));
}

/** @param {Exercise} exercise */
function solution({ answer, remarks }) {
  const columns = answer.map((column) => column + 1).join(" ");
  return create(
    "li",
    {},
    create("b", {}, columns),
    ...remarks.map((text) => create("p", { dir: "auto" }, text)),
  );
}

/** @type {(app: App, title: string, set?: PuzzleSet) => void} Without a set, it is of the study shown. */
export function prepareWorksheet(app, title, set) {
  const exercises = app.session.worksheet(set);
  // A comment names the players by their colours.
  const players = Array.from({ length: exercises[0]?.state.settings.players ?? 0 }, (_, index) =>
    create("span", {}, disc(index + 1), ` ${playerName(index + 1)}`),
  );
  const sheet = create(
    "article",
    { id: "worksheet" },
    create("h1", {}, title),
    create("p", { className: "players" }, ...players),
    create("ol", { className: "questions" }, ...exercises.map(question)),
    create("h2", {}, say("print.answers")),
    create("p", {}, say("print.key")),
    create("ol", { className: "answers" }, ...exercises.map(solution)),
  );
  document.getElementById(sheet.id)?.remove();
  document.body.prepend(sheet);
  const stop = app.listen((events) => {
    if (events.every(({ kind }) => kind !== "opened")) return;
    stop();
    sheet.remove();
  });
}

/** @type {typeof prepareWorksheet} */
export function printWorksheet(app, title, set) {
  prepareWorksheet(app, title, set);
  print();
}
