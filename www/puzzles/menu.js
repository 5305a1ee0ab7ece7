/** @import { Client } from "../computer/client.js" */
/** @import { Session } from "../session.js" */
/** @import { Task } from "./attempt.js" */
import { byId, card } from "../dom.js";
import { showAlert } from "../panels/alert.js";
import { readFlag } from "../storage.js";
import { Attempt } from "./attempt.js";
import { LESSONS } from "./lessons.js";

/** @typedef {{ link: string, rules: string, moves: number, theme: "line" | "ejection" | "handover" }} Puzzle */

const DAY = 24 * 60 * 60 * 1000;
/** A prime, so that the days visit every puzzle before any comes again. */
const DAILY_STRIDE = 7919;

/** @type {[string, (puzzle: Puzzle) => boolean][]} */
const SETS = [
  ["Push-up", ({ rules, theme }) => theme === "line" && rules === "push-up"],
  ["Ejections", ({ theme }) => theme === "ejection"],
  ["Handovers", ({ theme }) => theme === "handover"],
  ["Classic", ({ rules }) => rules === "classic"],
];

/**
 * @param {Puzzle} puzzle
 * @param {string} title
 * @returns {Task}
 */
function taskOf({ link, moves, theme }, title) {
  const clue =
    theme === "handover" ? " Make a threat that cannot be blocked without completing your line." : "";
  const goal = `Win in ${moves} moves.${clue}`;
  return { link, title, goal, praise: "Solved!" };
}

/**
 * The titled lists of tasks that the menu offers.
 * @param {Puzzle[]} puzzles
 * @returns {[string, Task[]][]}
 */
function collections(puzzles) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
  return [
    ["Learn the push", LESSONS],
    ["Daily puzzle", [taskOf(puzzles[(day * DAILY_STRIDE) % puzzles.length], "Daily puzzle")]],
    ...SETS.map(([title, belongs]) => {
      const tasks = puzzles
        .filter(belongs)
        .map((puzzle, index, all) => taskOf(puzzle, `${title}, ${index + 1} of ${all.length}`));
      return /** @type {[string, Task[]]} */ ([title, tasks]);
    }),
  ];
}

/**
 * @param {Session} session
 * @param {Client} client
 */
export function wirePuzzles(session, client) {
  const dialog = byId("puzzle-menu", HTMLDialogElement);

  /**
   * @param {Task[]} tasks
   * @param {number} index
   */
  function attempt(tasks, index) {
    if (index === tasks.length) return openMenu();
    dialog.close();
    return new Attempt(session, client, tasks[index], () => attempt(tasks, index + 1));
  }

  /** @param {[string, Task[]]} collection */
  function entry([title, tasks]) {
    const solved = tasks.map((task) => readFlag(`solved/${task.link}`));
    const count = `${solved.filter(Boolean).length} of ${tasks.length} solved`;
    return card(title, count, () => attempt(tasks, Math.max(0, solved.indexOf(false))));
  }

  async function openMenu() {
    try {
      const puzzles = await (await fetch(new URL("puzzles.json", import.meta.url))).json();
      byId("puzzle-sets", HTMLElement).replaceChildren(...collections(puzzles).map(entry));
    } catch (error) {
      showAlert("The puzzles could not be loaded", error);
      return;
    }
    dialog.showModal();
  }

  byId("puzzles", HTMLElement).addEventListener("click", openMenu);
  byId("puzzle-close", HTMLElement).addEventListener("click", () => dialog.close());
  byId("puzzle-leave", HTMLElement).addEventListener("click", () => session.returnToGame());
}
