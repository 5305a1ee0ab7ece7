/** @import { App } from "../app.js" */
import { create } from "../dom.js";
import { say } from "../text/say.js";

/** @param {App} app A field for the player's name, which begins with the one that they last gave. */
export function nameField(app) {
  const input = create("input", { maxLength: 20, value: app.session.playerName(), spellcheck: false });
  input.setAttribute("autocomplete", "nickname");
  return { input, label: create("label", {}, say("live.name"), input) };
}
