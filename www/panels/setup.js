/** @import { Settings, SettingsInput, Shelf } from "../../upfour.js" */
/** @import { Session } from "../session.js" */
import { Game } from "../../upfour.js";
import { byId, card, setText } from "../dom.js";
import { capitalise, noLineFits } from "../words.js";
import { hideAlert } from "./alert.js";
import { wireRecentGames } from "./recent.js";
import { chosenSeats, offerSeats } from "./seats.js";

/** @type {[string, string, Partial<Settings>][]} */
const PRESETS = [
  ["Push-up", "Discs enter from below. A full column ejects its top disc.", {}],
  ["Push-up, no copycats", "Make lines for both, and you lose.", { tie: "pusher-loses" }],
  ["Classic", "Discs drop from above.", { rules: "classic" }],
  ["8 by 8 connect 5", "Push-up with more room.", { rows: 8, cols: 8, connect: 5 }],
  ["Three players", "Push-up on 7 by 9.", { players: 3, rows: 7, cols: 9 }],
];

/** @param {SettingsInput} settings The state of an empty board. It throws if they are wrong. */
function stateWith(settings) {
  const game = new Game(settings);
  const state = game.state();
  game.free();
  return state;
}

/**
 * The New game dialog.
 * @param {Session} session
 * @param {Shelf} shelf
 */
export function wireSetup(session, shelf) {
  const dialog = byId("setup", HTMLDialogElement);
  const form = byId("setup-form", HTMLFormElement);
  const fields = /** @type {HTMLInputElement[]} */ ([...byId("settings", HTMLFieldSetElement).elements]);
  const entered = () => Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  const presets = PRESETS.map(([title, smallPrint, changes]) => {
    const { settings } = stateWith(changes);
    return { settings, button: card(title, smallPrint, () => fill(settings)) };
  });
  byId("presets", HTMLElement).append(...presets.map(({ button }) => button));

  /** @param {Settings} settings */
  function fill(settings) {
    for (const field of fields) field.value = String(settings[/** @type {keyof Settings} */ (field.name)]);
    check();
  }

  /** Shows what the entered settings mean, and returns them unless they are wrong. */
  function check() {
    const warning = byId("setup-warning", HTMLElement);
    let settings;
    try {
      const state = stateWith(entered());
      settings = state.settings;
      offerSeats(state, chosenSeats());
      setText(warning, state.lineFits ? "" : noLineFits(settings));
    } catch (error) {
      setText(warning, `${capitalise(/** @type {Error} */ (error).message)}.`);
    }
    for (const preset of presets)
      preset.button.ariaPressed = String(JSON.stringify(preset.settings) === JSON.stringify(settings));
    for (const label of form.querySelectorAll("label.push-up"))
      label.toggleAttribute("hidden", entered().rules !== "push-up");
    byId("setup-start", HTMLElement).ariaDisabled = String(!settings);
    return settings;
  }

  /** @param {Game} game */
  function start(game) {
    dialog.close();
    hideAlert();
    session.start(game);
  }

  wireRecentGames(shelf, start);
  byId("settings", HTMLElement).addEventListener("input", check);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const settings = check();
    if (!settings) return;
    const game = new Game(settings);
    game.setSeats(chosenSeats());
    start(shelf.begin(game));
  });
  byId("setup-cancel", HTMLElement).addEventListener("click", () => dialog.close());
  byId("new-game", HTMLElement).addEventListener("click", () => {
    const state = session.realState();
    offerSeats(state, state.seats);
    fill(state.settings);
    dialog.showModal();
    byId("setup-start", HTMLElement).focus();
  });
}
