/** @import { Field, Settings, State } from "../../upfour_page.js" */
import { Session } from "../../upfour_page.js";
import { create, setAria, setText } from "../dom.js";
import { explain } from "../text/phrases.js";
import { say, sayNamed } from "../text/say.js";
import { card } from "./dialog.js";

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
 * The presets and the fields of a game's settings, with the button that uses them.
 * @param {HTMLButtonElement} submit It is disabled while they are wrong.
 * @param {(state: State) => void} follow Called with the game that they set up, whenever it changes.
 */
export function settingsForm(submit, follow) {
  const controls = Session.choices().fields.map(control);
  const warning = create("p", { "aria-live": "polite" });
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
      follow(outcome);
      setText(warning, outcome.lineFits ? "" : say("detail.no-line-fits", { ...settings }));
    }
    for (const preset of presets)
      setAria(preset.element, "pressed", JSON.stringify(preset.settings) === JSON.stringify(settings));
    setAria(submit, "disabled", !settings);
    return settings && link;
  }

  const all = create("div", { className: "fields", oninput: check }, ...controls.map(({ label }) => label));
  all.addEventListener("keydown", (event) => submitOnEnter(event, submit));
  const cards = presets.map(({ element }) => element);
  return {
    presets: create(
      "fieldset",
      { className: "cards", "aria-label": say("setup.presets"), "data-repeats": "" },
      ...cards,
    ),
    details: create("details", {}, create("summary", {}, say("setup.settings")), all),
    warning,
    fill,
    check,
  };
}

/** @type {(event: KeyboardEvent, submit: HTMLButtonElement) => void} */
export function submitOnEnter(event, submit) {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  submit.click();
}
