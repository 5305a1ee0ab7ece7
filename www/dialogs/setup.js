/** @import { Field, Level, Seat, Settings, State } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { Session } from "../../upfour_page.js";
import { button, create, setAria, setText } from "../dom.js";
import { openDialog } from "../parts.js";
import { explain, levelName } from "../text/phrases.js";
import { playerName, say, sayNamed } from "../text/say.js";
import { card, closeDialog, showDialog } from "./dialog.js";

const PRESETS = /** @type {const} */ ([
  ["push-up", ""],
  ["no-copycats", "tie=pusher-loses"],
  ["classic", "rules=classic"],
  ["large", "rows=8&cols=8&connect=5"],
  ["three", "players=3&rows=7&cols=9"],
]);

/** @param {Field} field */
function control({ name, choices, canBeOff, isForClassic }) {
  const options = choices.map((value) => create("option", { value }, sayNamed(`choice.${value}`)));
  const input = options.length
    ? create("select", {}, ...options)
    : create("input", { type: "number", inputMode: "numeric" });
  const setting = say(`setting.${name}`);
  const label = create("label", {}, canBeOff ? say("setting.can-be-off", { setting }) : setting, input);
  return { name, isForClassic, input, label };
}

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
  const { fields, levels } = Session.form();
  const present = app.session.proposal();
  const controls = fields.map(control);
  const seats = create(
    "fieldset",
    { className: "fields seats", "aria-label": say("setup.seats") },
    ...seatFields(present, levels, present.seats),
  );
  const chosenSeats = () =>
    [...seats.querySelectorAll("select")].map(({ value }) => /** @type {Seat} */ (value));
  const warning = create("p", { "aria-live": "polite" });
  const start = Object.assign(button("setup.start", startGame, "primary"), { autofocus: true });
  const presets = PRESETS.map(([name, link]) => {
    const { settings } = /** @type {State} */ (Session.describe(link));
    const element = card(say(`preset.${name}`), [say(`preset.${name}.about`)], () => fill(settings));
    return { settings, element };
  });

  /** @param {Settings} settings */
  function fill(settings) {
    for (const { name, input } of controls) input.value = String(settings[name]);
    check();
  }

  /** Shows what the entered settings mean, and returns their link unless they are wrong. */
  function check() {
    const isClassic = controls.some(({ name, input }) => name === "rules" && input.value === "classic");
    for (const { label, isForClassic } of controls) label.hidden = isClassic && !isForClassic;
    const entered = controls
      .filter(({ label }) => !label.hidden)
      .map(({ name, input }) => [name, input.value]);
    const link = String(new URLSearchParams(entered));
    const outcome = Session.describe(link);
    const settings = "reason" in outcome ? undefined : outcome.settings;
    if ("reason" in outcome) {
      setText(warning, say("setup.wrong", { problem: explain(outcome) }));
    } else {
      seats.replaceChildren(...seatFields(outcome, levels, chosenSeats()));
      setText(warning, outcome.lineFits ? "" : say("detail.no-line-fits", { ...settings }));
    }
    for (const preset of presets)
      setAria(preset.element, "pressed", JSON.stringify(preset.settings) === JSON.stringify(settings));
    setAria(start, "disabled", !settings);
    return settings && link;
  }

  function startGame() {
    const link = check();
    if (link) app.send((session) => session.newGame(`${link}&seats=${chosenSeats()}`));
  }

  const all = create("div", { className: "fields", oninput: check }, ...controls.map(({ label }) => label));
  all.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    startGame();
  });
  const content = [
    seats,
    create(
      "fieldset",
      { className: "cards", "aria-label": say("setup.presets"), "data-repeats": "" },
      ...presets.map(({ element }) => element),
    ),
    create("details", {}, create("summary", {}, say("setup.settings")), all),
    button("ladder.title", () => openDialog(app, "ladder"), "quiet"),
    button("recent", () => openDialog(app, "recent"), "quiet"),
  ];
  fill(present.settings);
  showDialog(app, "new-game", content, [warning, button("setup.cancel", closeDialog), start]);
}
