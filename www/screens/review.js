/** @import { ReviewView, Settings } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { look } from "../board/players.js";
import { button, create, setAria, setText } from "../dom.js";
import { verdictOf } from "../text/phrases.js";
import { playerName, say } from "../text/say.js";
import { createGraph } from "./graph.js";

/**
 * @param {ReviewView} view
 * @param {Settings} settings
 * @param {boolean} hasComputerFailed
 */
function noteFor(
  { moves, judgements, position: number, skipped, showsBetterLine, stepsDone, stepCount },
  settings,
  hasComputerFailed,
) {
  const count = judgements.filter((judgement) => judgement?.mistake).length;
  const waiting = hasComputerFailed ? "review.stopped" : "review.studying";
  const summary = say(stepsDone < stepCount ? waiting : "review.found", { count });
  const judgement = judgements[number - skipped - 1];
  if (!judgement) return summary;
  const { mistake, played, best, bestColumn } = judgement;
  const { player } = moves[number - skipped - 1];
  if (!mistake) return say("review.worth", { number, verdict: verdictOf(played, player, settings), summary });
  const values = {
    number,
    thrown: say(`thrown.${mistake}`),
    column: bestColumn + 1,
    verdict: verdictOf(best, player, settings),
  };
  return say(showsBetterLine ? "review.showing" : "review.better", values);
}

/** @param {App} app The panel of the review. */
export function wire(app) {
  /** @param {number} position */
  const goTo = (position) => app.send((session) => session.goTo(position));
  const graph = createGraph();
  const timeline = create("input", {
    type: "range",
    "aria-label": say("review.timeline"),
    oninput: () => goTo(timeline.valueAsNumber),
  });
  const progress = create("progress", { "aria-label": say("review.studying") });
  const list = create("ol", { id: "move-list", "aria-label": say("review.moves"), "data-repeats": "" });
  const note = create("p", { id: "review-note" });
  const better = button("review.show-better", () => app.send((session) => session.showBetterLine()));
  const panel = create(
    "section",
    { className: "panel", "aria-label": say("review") },
    create("div", { id: "graph" }, graph.element, timeline, progress),
    list,
    note,
    create(
      "div",
      { className: "actions" },
      better,
      button("review.try-again", () => app.send((session) => session.tryAgain())),
      button("leave", () => app.send((session) => session.leave())),
    ),
  );

  /** @param {ReviewView} view */
  function drawMoves({ moves, judgements, skipped, position }) {
    while (list.children.length > moves.length) list.lastChild?.remove();
    for (const [index, { player, column }] of moves.entries()) {
      const item =
        list.children[index] ?? list.appendChild(create("li", {}, create("button", { type: "button" })));
      const [chip, number, mistake] = [
        /** @type {HTMLElement} */ (item.children[0]),
        skipped + index + 1,
        judgements[index]?.mistake,
      ];
      const values = {
        number,
        player: playerName(player),
        column: column + 1,
        thrown: mistake && say(`thrown.${mistake}`),
      };
      Object.assign(chip, { className: mistake ? "mistake" : "", onclick: () => goTo(number) });
      chip.style.setProperty("--disc", look(player).colour);
      setText(chip, String(column + 1));
      setAria(chip, "label", say(mistake ? "review.mistaken-move" : "review.move", values));
      const isNewlyShown = number === position && item.getAttribute("aria-current") !== "true";
      setAria(item, "current", number === position);
      if (isNewlyShown) item.scrollIntoView({ block: "nearest", inline: "center" });
    }
  }

  function draw() {
    const { review, hasComputerFailed } = app.sight;
    if (!review) {
      list.replaceChildren();
      return panel.remove();
    }
    if (!panel.isConnected) app.part("stage").after(panel);
    const { skipped, moves, position, judgements, stepsDone, stepCount } = review;
    Object.assign(timeline, { min: skipped, max: skipped + moves.length, value: position });
    Object.assign(progress, {
      max: stepCount || 1,
      value: stepsDone,
      hidden: stepsDone === stepCount || hasComputerFailed,
    });
    graph.draw(review);
    drawMoves(review);
    setText(note, noteFor(review, app.sight.state.settings, hasComputerFailed));
    setAria(better, "disabled", !judgements[position - skipped - 1]?.mistake);
  }
  app.listen(draw);
  draw();
}
