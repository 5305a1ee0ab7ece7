/** @import { Subscription } from "nostr-tools/abstract-relay" */
/** @import { Event as NostrEvent } from "nostr-tools/pure" */
/** @import { NetworkCommand, News, RelayOrder, RelayRequest, RoomKeys } from "../../upfour_page.js" */
/** @import { Site } from "./site.js" */
import { AbstractRelay } from "nostr-tools/abstract-relay";
import { Envelope } from "./envelope.js";

/** The session decides how long to wait. The library would take silence for an answer. */
const NEVER = 2 ** 31 - 1;

/** One relay's socket, with each room's queries. It says nothing more once it is closed. */
class Socket {
  /** @type {Map<string, Subscription[]>} By room, the latest last. */
  #queries = new Map();
  /** @type {AbstractRelay | undefined} */
  #relay;
  #tell;

  /**
   * @param {string} address
   * @param {number} relay
   * @param {(command: NetworkCommand) => void} tell
   */
  constructor(address, relay, tell) {
    this.number = relay;
    this.#tell = tell;
    this.#connect(address).then(
      () => this.#tell({ opened: relay }),
      () => this.#tell({ closed: relay }),
    );
  }

  /** @param {string} address */
  async #connect(address) {
    // An envelope checks each signature once, whichever relays send the event and however often.
    const relay = new AbstractRelay(address, { verifyEvent: /** @type {any} */ (() => true) });
    const onclose = () => this.#tell({ closed: this.number });
    this.#relay = Object.assign(relay, { onclose, baseEoseTimeout: NEVER, publishTimeout: NEVER });
    await relay.connect();
  }

  close() {
    this.#tell = () => {};
    for (const room of [...this.#queries.keys()]) this.endQueries(room);
    // The library sends a moment later.
    setTimeout(() => this.#relay?.close());
  }

  /** @type {(room: string, news: News) => void} */
  #report(room, news) {
    this.#tell({ news: { room, relay: this.number, news } });
  }

  /** @type {(room: string, kept?: number) => void} */
  endQueries(room, kept = 0) {
    const queries = this.#queries.get(room) ?? [];
    for (const query of queries.splice(0, queries.length - kept)) query.close();
    if (!kept) this.#queries.delete(room);
  }

  /** @type {(room: string, envelope: Envelope) => void} The former query listens until this one does. */
  query(room, envelope) {
    const queries = this.#queries.get(room) ?? [];
    /** @param {News} news */
    const settle = (news) => {
      if (!query || queries.at(-1) !== query) return;
      this.endQueries(room, Number(news === "listed"));
      this.#report(room, news);
    };
    const query = this.#relay?.subscribe([envelope.filter], {
      onevent: (event) => {
        const news = envelope.open(event);
        if (news) this.#report(room, news);
      },
      oneose: () => settle("listed"),
      onclose: (reason) => settle({ closed: String(reason) }),
    });
    if (query) queries.push(query);
    this.#queries.set(room, queries);
  }

  /** @type {(room: string, serial: number, event: NostrEvent) => void} */
  publish(room, serial, event) {
    /** @param {string} [refusal] */
    const answer = (refusal) => this.#report(room, { answered: { serial, refusal } });
    this.#relay?.publish(event).then(
      () => answer(),
      ({ message }) => answer(message),
    );
  }

  /** @param {Envelope} envelope If it fails, the relay says so again. */
  authenticate(envelope) {
    this.#relay?.auth(async (draft) => envelope.sign(draft)).catch(() => {});
  }
}

/** Carries out the session's orders, and tells it what the relays answer. */
export class Sockets {
  /** @type {Map<number, Socket>} */
  #sockets = new Map();
  /** @type {Map<string, Envelope>} By room. */
  #envelopes = new Map();
  #site;
  #tell;

  /**
   * @param {Site} site
   * @param {(command: NetworkCommand) => void} tell
   */
  constructor(site, tell) {
    this.#site = site;
    this.#tell = tell;
  }

  /** @param {RelayOrder} order */
  carryOut(order) {
    const { relay } = order;
    const socket = this.#sockets.get(relay);
    if (order.order === "connect")
      this.#sockets.set(relay, new Socket(this.#site.relays[relay], relay, this.#tell));
    else if (order.order === "disconnect") socket?.close();
    else if (socket) this.#send(socket, order.room, order.request);
  }

  /** @type {(socket: Socket, room: RoomKeys, request: RelayRequest) => void} */
  #send(socket, room, request) {
    const envelope = this.#envelopes.get(room.id) ?? new Envelope(room, this.#site.now);
    this.#envelopes.set(room.id, envelope);
    if (request.kind === "query") socket.query(room.id, envelope);
    else if (request.kind === "close") socket.endQueries(room.id);
    else if (request.kind === "authenticate") socket.authenticate(envelope);
    else socket.publish(room.id, request.serial, envelope.seal(request));
  }
}
