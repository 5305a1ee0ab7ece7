/** @import { Field, Settings, State } from "../../upfour_page.js" */
import { Session } from "../../upfour_page.js";
import { askOnce } from "../computer/once.js";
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
  label.classList.toggle("choice", options.length > 0);
  return { name, isForClassic, input, label };
}

/** The milliseconds in which the computer looks for an even opening, where there is no list of them. */
const DEALING = 4000;

/**
 * The presets and the fields of a game's settings, with the button that uses them.
 * @param {HTMLButtonElement} submit It is disabled while they are wrong.
 * @param {(state: State) => void} follow Called with the game that they set up, whenever it changes.
 * @param {boolean} isFair Whether "Fair start" is ticked at first.
 * @param {number} [players] Only presets for this many are offered.
 */
export function settingsForm(submit, follow, isFair, players) {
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

  const fair = create("input", { type: "checkbox", checked: isFair });
  let dealing = new AbortController();

  /** The link of the game to start, unless there is none or the form has been closed by then. */
  async function deal() {
    const link = check();
    if (!link || !fair.checked) return link;
    dealing.abort();
    dealing = new AbortController();
    setText(warning, say("computer.loading"));
    try {
      const dealt = await askOnce(
        dealing.signal,
        "fairStart",
        link,
        Math.floor(Math.random() * 2 ** 32),
        DEALING,
      );
      setText(warning, dealt ? "" : say("setup.no-fair-start"));
      return warning.isConnected ? dealt : null;
    } catch (failure) {
      setText(warning, say("computer.stopped-aside", { cause: sayNamed(`computer.${failure}`) }));
      return null;
    }
  }

  const all = create("div", { className: "fields", oninput: check }, ...controls.map(({ label }) => label));
  all.addEventListener("keydown", (event) => submitOnEnter(event, submit));
  const offered = presets.filter(({ settings }) => !players || settings.players === players);
  const cards = offered.map(({ element }) => element);
  return {
    presets: create(
      "fieldset",
      { className: "cards", "aria-label": say("setup.presets"), "data-repeats": "" },
      ...cards,
    ),
    details: create("details", {}, create("summary", {}, say("setup.settings")), all),
    fair: create(
      "div",
      { className: "option" },
      create("label", {}, fair, say("setup.fair")),
      create("small", {}, say("setup.fair.about")),
    ),
    deal,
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
