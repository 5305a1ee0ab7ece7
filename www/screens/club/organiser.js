/** @import { Inside, Order } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
import { button, create, setAria, setText, sureButton } from "../../dom.js";
import { say } from "../../text/say.js";

/** A round robin has no number of rounds. */
const ROUNDS = [null, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {App} app The organiser's controls of a tournament. */
export function tournamentPanel(app) {
  /** @param {Order} order */
  const give = (order) => app.send({ club: { order } });
  let [isChosen, round] = [false, 0];
  const names = ROUNDS.map((count) => (count ? say("club.swiss", { count }) : say("club.round-robin")));
  const format = create("select", {}, ...names.map((name) => create("option", {}, name)));
  format.addEventListener("change", () => {
    isChosen = true;
  });
  const fair = create("input", { type: "checkbox" });
  const fairOption = create("div", { className: "option" }, create("label", {}, fair, say("club.fair")));
  const begin = () => give({ start: { rounds: ROUNDS[format.selectedIndex], hasFairStarts: fair.checked } });
  const start = button("club.start-tournament", begin, "primary");
  const obstacle = create("small", { className: "soft" });
  const before = create(
    "div",
    {},
    create("div", { className: "fields seats" }, create("label", {}, say("club.format"), format), start),
    fairOption,
    obstacle,
  );
  const next = sureButton("club.next-round", "recent.sure", () => give({ nextRound: round }));
  const during = create(
    "div",
    { className: "row" },
    next,
    sureButton("club.finish", "recent.sure", () => give("finish")),
  );
  const element = create("div", { className: "box" }, before, during);

  /** @param {Inside} club */
  function draw({ organising, tournament }) {
    element.hidden = !organising;
    if (!organising) return;
    round = tournament?.round ?? 0;
    before.hidden = Boolean(tournament && !tournament.isOver);
    [during.hidden, fairOption.hidden] = [!before.hidden, !organising.hasFairStarts];
    setText(
      obstacle,
      organising.mayStart ? "" : say(organising.knowsWhoIsHere ? "club.too-few" : "club.calling-roll"),
    );
    if (!isChosen && document.activeElement !== format)
      format.selectedIndex = ROUNDS.indexOf(organising.suggested.rounds);
    setAria(start, "disabled", !organising.mayStart);
    setAria(next, "disabled", !organising.mayPair);
  }
  return { element, draw };
}
