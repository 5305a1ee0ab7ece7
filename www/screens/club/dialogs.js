// The organiser's questions about one member or one game.
/** @import { ListedClubGame, MemberRow, Order } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
import { card, closeDialog, showDialog } from "../../dialogs/dialog.js";
import { submitOnEnter } from "../../dialogs/settings.js";
import { button, create, sureButton } from "../../dom.js";
import { outcomeOf, playersOf } from "../../text/club.js";
import { say } from "../../text/say.js";

/** @type {(app: App, ...orders: (Order | false)[]) => void} */
function give(app, ...orders) {
  closeDialog();
  for (const order of orders) if (order) app.send({ club: { order } });
}

/** @type {(app: App, member: MemberRow) => void} */
export function editMember(app, { key, name, isMe, isGone, isWithdrawn }) {
  const input = create("input", { maxLength: 20, value: name, spellcheck: false });
  const out = create("input", { type: "checkbox", checked: isWithdrawn });
  const change = () =>
    give(
      app,
      input.value !== name && { rename: [key, input.value] },
      out.checked !== isWithdrawn && { withdraw: [key, out.checked] },
    );
  const save = button("club.save", change, "primary");
  const remove = sureButton("club.remove", "recent.sure", () => give(app, { remove: key }), "quiet aside");
  const content = [
    create(
      "div",
      { className: "fields seats", onkeydown: (event) => submitOnEnter(event, save) },
      create("label", {}, say("club.column.name"), input),
    ),
    create("div", { className: "option" }, create("label", {}, out, say("club.withdraw"))),
  ];
  showDialog(app, "club.member", content, [
    ...(isMe || isGone ? [] : [remove]),
    button("setup.cancel", closeDialog),
    save,
  ]);
}

/** @type {(app: App, game: ListedClubGame) => void} */
export function setResult(app, game) {
  const choices = /** @type {const} */ (["first", "second", "draw", "void"]).map((outcome) =>
    card(outcomeOf(outcome, game.names), [], () => give(app, { rule: [game.label, outcome] })),
  );
  const content = [
    create("p", { className: "soft" }, playersOf(game)),
    create("div", { className: "cards" }, ...choices),
  ];
  showDialog(app, "club.set-result", content, [button("setup.cancel", closeDialog)]);
}
