/** @import { Level, Seat, State } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { Session } from "../../upfour_page.js";
import { button, create } from "../dom.js";
import { levelName } from "../text/phrases.js";
import { playerName, say } from "../text/say.js";
import { closeDialog, showDialog } from "./dialog.js";
import { settingsForm } from "./settings.js";

/**
 * A choice of who plays, for each player. One who is added sits like the last.
 * @param {State} state
 * @param {Level[]} levels
 * @param {Seat[]} seats
 */
function seatFields({ settings, solved }, levels, seats) {
  return Array.from({ length: settings.players }, (_, index) => {
    const computers = levels.map((value) =>
      create("option", { value }, say("seat.computer", { level: levelName(value, solved) })),
    );
    const select = create(
      "select",
      {},
      create("option", { value: "human" }, say("seat.human")),
      ...computers,
    );
    select.value = seats[index] ?? seats.at(-1);
    return create("label", {}, playerName(index + 1), select);
  });
}

/** @param {App} app The New game dialog. */
export function open(app) {
  const { levels } = Session.choices();
  const present = app.session.proposal();
  const seats = create(
    "fieldset",
    { className: "fields seats", "aria-label": say("setup.seats") },
    ...seatFields(present, levels, present.seats),
  );
  const chosenSeats = () =>
    [...seats.querySelectorAll("select")].map(({ value }) => /** @type {Seat} */ (value));
  const start = Object.assign(button("setup.start", startGame, "primary"), { autofocus: true });
  const form = settingsForm(
    start,
    (state) => seats.replaceChildren(...seatFields(state, levels, chosenSeats())),
    app.view.wantsFairStart,
  );

  async function startGame() {
    const link = await form.deal();
    if (link) app.send({ open: { newGame: `${link}&seats=${chosenSeats()}` } });
  }

  /** @param {"ladder" | "invite"} name */
  async function goOnTo(name) {
    const link = await form.deal();
    if (link) app.openDialog(name, `${link}&seats=${chosenSeats()}`);
  }

  /** The board stays as it is, unless other settings have been chosen. */
  function setUp() {
    const link = form.check();
    const { settings } = app.view.state;
    if (!link) return;
    const isSame =
      JSON.stringify(Reflect.get(Session.describe(link), "settings")) === JSON.stringify(settings);
    app.send(isSame ? { open: "editor" } : { import: `edit=1&${link}` });
  }

  const content = [
    seats,
    form.presets,
    form.fair,
    form.details,
    button("ladder.title", () => goOnTo("ladder"), "quiet"),
    button("recent", () => app.openDialog("recent"), "quiet"),
    button("editor.open", setUp, "quiet"),
    button("invite", () => goOnTo("invite"), "quiet"),
  ];
  form.fill(present.settings);
  showDialog(app, "new-game", content, [form.warning, button("setup.cancel", closeDialog), start]);
}
