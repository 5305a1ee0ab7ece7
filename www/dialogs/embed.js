/** @import { State } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
/** @import { Key } from "../text/say.js" */
import { Session } from "../../upfour_page.js";
import { snapshot } from "../board/snapshot.js";
import { askOnce } from "../computer/once.js";
import { button, create, setText } from "../dom.js";
import { say } from "../text/say.js";
import { closeDialog, showDialog } from "./dialog.js";

/** As long as the element takes to judge a move, in milliseconds. */
const JUDGING = 1500;
const MODES = /** @type {const} */ (["play", "replay", "puzzle", "picture"]);

/** @param {string} path */
const addressOf = (path) => new URL(path, location.href).href;

/**
 * HTML in a box, and the button that copies it.
 * @param {Key} name
 * @param {Element} message Says so if it has to be copied by hand.
 */
function snippetField(name, message) {
  const input = create("input", { readOnly: true });
  const copier = button("embed.copy", async () => {
    try {
      await navigator.clipboard.writeText(input.value);
      setText(copier, say("share.copied"));
    } catch {
      input.focus();
      input.select();
      setText(message, say("embed.by-hand"));
    }
  });

  /** @param {...Element} elements */
  function show(...elements) {
    const html = elements.map((element) => element.outerHTML).join("");
    if (input.value !== html) setText(copier, say("embed.copy"));
    input.value = html;
  }
  return { parts: [create("label", {}, say(name), input), copier], show };
}

/** @param {App} app */
function savePicture({ view, cells }) {
  const href = snapshot({ state: view.state, cells }, document.body).toDataURL();
  create("a", { href, download: "upfour.png" }).click();
}

/** @param {App} app The position shown, for another page: as the element, as a frame, and as a picture. */
export function open(app) {
  const message = create("p", { role: "alert" });
  const [snippet, frame] = [snippetField("embed.snippet", message), snippetField("embed.frame", message)];
  const options = MODES.map((value) => create("option", { value }, say(`embed.mode.${value}`)));
  const choice = create("select", { onchange: follow }, ...options);

  let [judged, judging] = ["", new AbortController()];

  /** @param {string} link A finished game cannot be played on, and a puzzle needs a proved win. */
  function offerModes(link) {
    const [play, , puzzle] = options;
    const state = /** @type {State} */ (Session.describe(link));
    judging.abort();
    [judged, judging] = [link, new AbortController()];
    [play.disabled, puzzle.disabled] = [Boolean(state.winner || state.drawReason), true];
    if (choice.selectedOptions[0].disabled) choice.value = play.disabled ? "replay" : "play";
    if (play.disabled) return;
    askOnce(judging.signal, "hints", link, JUDGING).then(
      (hints) => Object.assign(puzzle, { disabled: !hints.some((hint) => hint?.verdict === "win") }),
      () => {},
    );
  }

  function follow() {
    const link = app.session.link();
    if (link !== judged) offerModes(link);
    const mode = choice.value;
    const board = document.createElement("upfour-board");
    board.setAttribute("mode", mode);
    const lang = document.documentElement.lang.replace(/^en$/, "");
    if (lang) board.lang = lang;
    board.setAttribute("link", link);
    snippet.show(create("script", { type: "module", src: addressOf("upfour-board.js") }), board);
    const src = addressOf(`embed.html?mode=${mode}${lang && `&lang=${lang}`}#${link}`);
    const height = mode === "picture" ? "420" : "560";
    const iframe = create("iframe", { src, title: say("name"), width: "400", height, frameBorder: "0" });
    iframe.style.maxWidth = "100%";
    frame.show(iframe);
  }

  const content = [
    create("div", { className: "fields seats" }, create("label", {}, say("embed.mode"), choice)),
    create("div", { className: "fields with-buttons" }, ...snippet.parts, ...frame.parts),
  ];
  const footer = [message, button("embed.save", () => savePicture(app)), button("close", closeDialog)];
  showDialog(app, "embed.title", content, footer, follow);
}
