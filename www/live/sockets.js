/** @import { Event as NostrEvent } from "nostr-tools/pure" */
/** @import { News, RelayOrder } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
/** @import { Site } from "./site.js" */
import { Envelope } from "./envelope.js";

/** Answers come at once or never, so few events need to be remembered. */
const KEPT_EVENTS = 64;

/** One room's sockets. It carries out the session's orders, and reports what the relays answer. */
export class RoomSockets {
  /** @type {Map<number, WebSocket>} */
  #sockets = new Map();
  /** @type {Map<number, { text: string, event: NostrEvent }>} By serial. */
  #events = new Map();
  /** @type {Map<number, string>} The id of the query that is open at each relay. */
  #queries = new Map();
  #queryCount = 0;
  #app;
  #site;
  #room;
  #envelope;

  /**
   * @param {Pick<App, "send">} app
   * @param {Site} site
   * @param {RelayOrder} first
   */
  constructor(app, site, first) {
    this.#app = app;
    this.#site = site;
    this.#room = first.room;
    this.#envelope = new Envelope(first);
  }

  /** @param {RelayOrder["order"]} order */
  carryOut(order) {
    const { relay } = order;
    if (order.kind === "connect") return this.#connect(relay);
    if (order.kind === "disconnect") return this.#disconnect(relay);
    if (order.kind === "query") return this.#query(relay);
    const { serial, text, kind } = order;
    // A room that the session has let go of and opens again counts from the start.
    const known = this.#events.get(serial);
    const event =
      known?.text === text ? known.event : this.#envelope.seal(text, this.#site.now(), kind === "publish");
    this.#events.set(serial, { text, event }).delete(serial - KEPT_EVENTS);
    this.#send(relay, ["EVENT", event]);
  }

  get isIdle() {
    return this.#sockets.size === 0;
  }

  /** @type {(relay: number, message: unknown[]) => void} */
  #send(relay, message) {
    this.#sockets.get(relay)?.send(JSON.stringify(message));
  }

  /** @type {(relay: number, news: News) => void} */
  #report(relay, news) {
    if (news === "closed") this.#disconnect(relay);
    this.#app.send({ network: { news: { room: this.#room, relay, news } } });
  }

  /** @param {number} relay Some ignore an id that is open, and others then send everything twice. */
  #query(relay) {
    const [former, id] = [this.#queries.get(relay), `game-${++this.#queryCount}`];
    this.#queries.set(relay, id);
    this.#send(relay, ["REQ", id, this.#envelope.filter]);
    if (former) this.#send(relay, ["CLOSE", former]);
  }

  /** @param {number} relay */
  #connect(relay) {
    try {
      const socket = new WebSocket(this.#site.relays[relay]);
      socket.onopen = () => this.#report(relay, "opened");
      socket.onclose = () => this.#report(relay, "closed");
      socket.onmessage = ({ data }) => this.#read(relay, data)?.();
      this.#sockets.set(relay, socket);
    } catch {
      // It is no address, or one that a secure page may not use.
      setTimeout(() => this.#report(relay, "closed"));
    }
  }

  /** @param {number} relay */
  #disconnect(relay) {
    const socket = this.#sockets.get(relay);
    this.#sockets.delete(relay);
    this.#queries.delete(relay);
    if (socket) Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
  }

  /** @type {(relay: number, data: string) => (() => unknown) | undefined} What to do about a message. */
  #read(relay, data) {
    try {
      const [type, id, value, reason = ""] = JSON.parse(data);
      const isOpen = id === this.#queries.get(relay);
      if (type === "EOSE" && isOpen) return () => this.#report(relay, "listed");
      if (type === "CLOSED" && isOpen) return () => this.#report(relay, "closed");
      if (type === "EVENT") {
        const { author, text, signed, isFresh } = this.#envelope.open(value);
        return () => this.#report(relay, { message: { author, text, event: signed, isFresh } });
      }
      const serial = type === "OK" && [...this.#events].find(([, { event }]) => event.id === id)?.[0];
      const refusal = value === true || /^duplicate:/.test(reason) ? undefined : String(reason);
      if (serial) return () => this.#report(relay, { answered: { serial, refusal } });
    } catch {
      // Anyone can send anything to a relay.
    }
    return undefined;
  }
}
