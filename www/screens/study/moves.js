/** @import { ListedMove, StudyView } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
import { look } from "../../board/players.js";
import { create, setAria } from "../../dom.js";
import { playerName, say } from "../../text/say.js";

/** Deeper variations are not indented further. */
const DEEPEST = 4;

/** @param {App} app A study's moves: a paragraph for each run of a line, with its variations set in. */
export function createMoveList(app) {
  const element = create("div", {
    id: "move-list",
    role: "group",
    "aria-label": say("review.moves"),
    "data-repeats": "",
    "data-keys": "",
  });
  /** @type {HTMLButtonElement[]} */
  let buttons = [];
  let [shape, shown] = ["", /** @type {number | null | undefined} */ (undefined)];

  /** @type {(index: number, ...content: (Node | string)[]) => HTMLButtonElement} */
  const goButton = (index, ...content) =>
    create(
      "button",
      { type: "button", tabIndex: -1, onclick: () => app.send({ study: { goToListed: index } }) },
      ...content,
    );

  /** @type {(index: number, label: string) => HTMLElement} */
  const jump = (index, label) =>
    create("p", {}, Object.assign(goButton(index, label), { className: "quiet", tabIndex: 0 }));

  /** @param {StudyView} view */
  function build({ moves, first, total }) {
    const later = total - first - moves.length;
    const paragraphs = first ? [jump(first - 1, say("review.earlier", { count: first }))] : [];
    buttons = moves.map(({ number, player, column, depth, startsLine, comment, hasConflict }, index) => {
      if (startsLine || depth !== moves[index - 1]?.depth) {
        const paragraph = create("p", { className: depth ? "variation" : "" });
        paragraph.style.setProperty("--depth", String(Math.min(depth, DEEPEST)));
        paragraphs.push(paragraph);
      }
      const disc = create("b", {}, String(column + 1));
      disc.style.setProperty("--disc", look(player).colour);
      const move = goButton(first + index, disc);
      move.dataset.number = String(number);
      const versions = comment.map((text) => create("span", { className: "comment", dir: "auto" }, text));
      const flag = hasConflict ? create("small", { className: "conflict" }, say("conflict.flag")) : "";
      paragraphs.at(-1)?.append(move, ...versions, flag);
      return move;
    });
    if (later) paragraphs.push(jump(first + moves.length, say("review.later", { count: later })));
    element.replaceChildren(...paragraphs);
  }

  /** @param {ListedMove} move */
  function labelOf({ number, player, column, depth, grade }) {
    const values = {
      number,
      player: playerName(player),
      column: column + 1,
      grade: grade && say(`grade.${grade}`),
    };
    const label = say(grade ? "review.mistaken-move" : "review.move", values);
    return depth ? say("review.in-variation", { label }) : label;
  }

  /** @param {StudyView} view */
  function draw(view) {
    const { moves, first, total, current } = view;
    const hadFocus = element.contains(document.activeElement);
    const newShape = JSON.stringify([first, total, moves.map(({ grade, ...rest }) => rest)]);
    const isNew = newShape !== shape;
    if (isNew) build(view);
    const at = current === null ? -1 : current - first;
    for (const [index, move] of moves.entries()) {
      if (isNew || buttons[index].className !== (move.grade ?? "")) {
        buttons[index].className = move.grade ?? "";
        setAria(buttons[index], "label", labelOf(move));
      }
      setAria(buttons[index], "current", index === at);
      if (index === Math.max(0, at) || !buttons[index].tabIndex)
        buttons[index].tabIndex = index === Math.max(0, at) ? 0 : -1;
    }
    if (isNew || shown !== current) {
      const target = buttons[Math.max(0, at)];
      target?.scrollIntoView({ block: "nearest" });
      if (hadFocus) target?.focus({ preventScroll: true });
    }
    [shape, shown] = [newShape, current];
  }

  element.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    app.send({ study: { goToSibling: { isNext: event.key === "ArrowDown" } } });
  });
  return { element, draw };
}
