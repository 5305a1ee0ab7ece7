/** @import { Refusal } from "../../upfour.js" */
/** @import { Start } from "./table.js" */
import load, { Game } from "../../upfour.js";
import { create } from "../dom.js";
import { explain } from "../text/phrases.js";
import { say, useLanguage } from "../text/say.js";
import { MODES } from "./modes.js";
import { styleSheet } from "./styles.js";
import { Table } from "./table.js";

let isLoaded = false;
/** @type {unknown} */
let language;

/** `<upfour-board>`. It has a game and a board only while it is in a document. */
export class UpfourBoard extends HTMLElement {
  static observedAttributes = ["link", "mode", "theme"];

  #shadow = this.attachShadow({ mode: "open" });
  #card = this.#shadow.appendChild(create("div", { className: "upfour" }));
  #isPlaced = false;
  #link = "";
  /** @type {Table | undefined} */
  #table;
  /** @type {{ text: string, start: Start } | undefined} The game that was on the board when it was cleared. */
  #kept;

  /** The position shown. */
  get link() {
    return this.#shown();
  }

  set link(link) {
    this.#follow(link);
  }

  /** @param {string | null} link A host may write back what it has read. That must not cut off a replay or move a puzzle's start. */
  #follow(link) {
    if (!this.#table || link !== this.#shown()) this.#start(link);
  }

  #shown() {
    return this.#table?.game.link() ?? this.#link;
  }

  /** @param {string | null} link */
  #start(link) {
    this.#clear();
    [this.#link, this.#kept] = [String(link ?? ""), undefined];
    this.#show();
  }

  /** @type {(name: string, old: string | null, value: string | null) => void} */
  attributeChangedCallback(name, _, value) {
    if (name === "link") this.#follow(value);
    else if (name === "mode") this.#start(this.#shown());
    else {
      this.#clear();
      this.#show();
    }
  }

  connectedCallback() {
    // A link that was set before this script ran hides the property.
    if (Object.hasOwn(this, "link")) {
      this.#start(this.link);
      Reflect.deleteProperty(this, "link");
    }
    this.#isPlaced = true;
    this.#show();
  }

  disconnectedCallback() {
    this.#isPlaced = false;
    this.#clear();
  }

  #clear() {
    if (this.#table) {
      this.#link = this.#shown();
      this.#kept = { text: this.#table.game.toText(), start: this.#table.start };
      this.#table.destroy();
      this.#table = undefined;
    }
    this.#card.replaceChildren();
  }

  #show() {
    if (!this.#isPlaced || this.#table) return;
    this.#shadow.adoptedStyleSheets = [styleSheet(this.getAttribute("theme") ?? "", this.ownerDocument)];
    if (isLoaded) return this.#open();
    // A page's boards share one language, which is that of the first.
    language ??= useLanguage(languageOf(this));
    Promise.all([load(), language]).then(
      () => {
        isLoaded = true;
        if (!this.#card.firstChild) this.#show();
      },
      () => this.#fail(say("advice")),
    );
  }

  #open() {
    const name = this.getAttribute("mode") ?? "play";
    const mode = MODES.get(name);
    if (!mode) return this.#fail(say("element.unknown-mode", { text: name }));
    let game;
    try {
      game = read(this.#kept?.text ?? this.#link);
    } catch (error) {
      const { problem } = /** @type {Refusal} */ (error);
      if (!problem) throw error;
      return this.#fail(say("unopened.link", { problem: explain(problem) }));
    }
    this.#card.dataset.mode = name;
    this.#table = new Table(this.#card, game, mode, this.#kept?.start, (type, detail) =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    );
  }

  /** @param {string} message */
  #fail(message) {
    delete this.#card.dataset.mode;
    this.#card.replaceChildren(create("p", { role: "alert" }, message));
    // Like an image's, it does not bubble: at the window it would pass for an uncaught error.
    this.dispatchEvent(new ErrorEvent("error", { message }));
  }
}

/** @type {(element: Element) => string} Its own `lang`, or the nearest around it. */
function languageOf(element) {
  const [named, root] = [element.closest("[lang]"), element.getRootNode()];
  return named?.getAttribute("lang") ?? (root instanceof ShadowRoot ? languageOf(root.host) : "");
}

/** @param {string} text Anything that the page would open. */
function read(text) {
  const reader = new Game();
  try {
    return /^[#\s]*$/.test(text) ? new Game() : reader.readText(text);
  } finally {
    reader.free();
  }
}
