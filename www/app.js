/** @import { Command, Session, Event as SessionEvent } from "../upfour_page.js" */
import { say } from "./text/say.js";

/** @typedef {"new-game" | "share" | "recent" | "puzzles" | "invite" | "club" | "phrases" | "language" | "ladder" | "embed"} DialogName */
/** @typedef {Record<DialogName, () => Promise<{ open(app: App, link?: string): void }>>} Dialogs */

/** What every part of the page is handed: the session in Rust, its view, and the ways to reach the player. */
export class App {
  /** @type {Set<(events: SessionEvent[]) => void>} */
  #listeners = new Set();
  #dialogs;

  /**
   * @param {Session} session
   * @param {Dialogs} dialogs
   */
  constructor(session, dialogs) {
    this.session = session;
    this.view = session.view();
    this.cells = session.cells();
    this.#dialogs = dialogs;
  }

  /**
   * Gives the session a command, and shows what came of it.
   * @param {Command} command
   */
  send(command) {
    const events = this.session.send(command);
    this.view = this.session.view();
    if (events.some(({ kind }) => kind !== "relay")) this.cells = this.session.cells();
    this.announce(events);
    return events;
  }

  /** @param {SessionEvent[]} events */
  announce(events) {
    for (const listener of this.#listeners) {
      try {
        listener(events);
      } catch (error) {
        // A part that fails must not stop the others.
        console.error(error);
      }
    }
  }

  /**
   * @param {(events: SessionEvent[]) => void} listener Called after every command.
   * @returns {() => void} Stops that.
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** @param {string} id Of an element of `index.html`. */
  part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /**
   * @param {string} id Of a button of `index.html`.
   * @param {() => Command | false} command
   */
  wire(id, command) {
    this.part(id).addEventListener("click", () => {
      const chosen = command();
      if (chosen) this.send(chosen);
    });
    return this.part(id);
  }

  /** @param {string} message An empty one takes the last away. */
  alert(message) {
    this.part("notice").hidden = !message;
    this.part("alert").textContent = message;
  }

  reportMissingPart = () => this.alert(say("part-missing"));

  /** @type {(name: DialogName, link?: string) => void} A link has the settings for it to begin with. */
  openDialog(name, link) {
    this.#dialogs[name]().then(({ open }) => open(this, link), this.reportMissingPart);
  }
}
