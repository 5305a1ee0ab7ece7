/** @import { Session, Event as SessionEvent } from "../upfour_page.js" */

/** The session in Rust, and everything that listens to it. */
export class App {
  /** @type {Set<(events: SessionEvent[]) => void>} */
  #listeners = new Set();

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.sight = session.sight();
    this.cells = session.cells();
  }

  /**
   * Gives the session a command, and shows what came of it.
   * @param {(session: Session) => void} command
   */
  send(command) {
    command(this.session);
    /** @type {SessionEvent[]} */
    const events = this.session.takeEvents();
    this.sight = this.session.sight();
    if (events.length) this.cells = this.session.cells();
    for (const listener of this.#listeners) {
      try {
        listener(events);
      } catch (error) {
        // A part that fails must not stop the others.
        console.error(error);
      }
    }
    return events;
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
   * @param {(session: Session) => void} command
   */
  wire(id, command) {
    this.part(id).addEventListener("click", () => this.send(command));
    return this.part(id);
  }
}
