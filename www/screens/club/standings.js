/** @import { Inside, MemberRow } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
import { button, create, setAria, setText } from "../../dom.js";
import { standingOf } from "../../text/club.js";
import { say } from "../../text/say.js";
import { editMember } from "./dialogs.js";
import { keyedList } from "./list.js";

/** @type {(app: App, isOrganiser: boolean, key: string) => { element: Element, draw: (row: MemberRow) => void }} */
function memberRow(app, isOrganiser, key) {
  const [rank, points, tieBreak] = [create("td", {}), create("td", {}), create("td", { className: "soft" })];
  const [name, standing] = [create("bdi", {}), create("small", {})];
  const challenge = button("club.challenge", () => app.send({ club: { act: { challenge: key } } }), "quiet");
  const edit = create("button", { type: "button", className: "quiet more" }, "⋯");
  const element = create(
    "tr",
    {},
    rank,
    create("th", { scope: "row" }, name, " ", standing),
    points,
    tieBreak,
    create("td", { className: "controls" }, challenge, isOrganiser ? edit : ""),
  );

  /** @param {MemberRow} row */
  function draw(row) {
    setText(rank, row.rank ? String(row.rank) : "");
    setText(name, row.name);
    setText(standing, standingOf(row));
    setText(points, say("club.number", { number: row.points }));
    setText(tieBreak, say("club.number", { number: row.tieBreak }));
    element.className = [row.isMe && "own", row.isHere && "here"].filter(Boolean).join(" ");
    challenge.hidden = !row.mayChallenge;
    setAria(challenge, "label", say("club.challenge-named", { player: row.name }));
    setAria(edit, "label", say("club.edit-named", { player: row.name }));
    edit.onclick = () => editMember(app, row);
  }
  return { element, draw };
}

/** @type {(app: App, isOrganiser: boolean) => { element: HTMLElement, draw: (club: Inside) => void }} */
export function standingsTable(app, isOrganiser) {
  /** @param {string} text */
  const heading = (text) => create("th", { scope: "col" }, text);
  const headings = ["#", say("club.column.name"), say("club.column.points"), say("club.column.tie-break")];
  const body = create("tbody", {});
  const table = create(
    "table",
    {},
    create("caption", {}, say("club.standings")),
    create("thead", {}, create("tr", {}, ...headings.map(heading), create("td", { className: "controls" }))),
    body,
  );
  const nobody = create("p", { className: "soft" }, say("club.nobody"));
  const drawRows = keyedList(
    body,
    (/** @type {MemberRow} */ { key }) => key,
    ({ key }) => memberRow(app, isOrganiser, key),
  );
  const element = create("div", { className: "box standings" }, table, nobody);
  return {
    element,
    draw({ standings }) {
      element.classList.toggle(
        "challenging",
        standings.some(({ mayChallenge }) => mayChallenge),
      );
      nobody.hidden = standings.length > 0;
      drawRows(standings);
    },
  };
}
