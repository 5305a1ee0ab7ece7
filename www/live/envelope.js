// A room's messages as Nostr events: encrypted with NIP-44, and signed.
/** @import { Event as NostrEvent, EventTemplate } from "nostr-tools/pure" */
/** @import { News, RoomKeys } from "../../upfour_page.js" */
import { schnorr } from "@noble/curves/secp256k1.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";

const LIFETIME = 30 * 24 * 60 * 60;
/** Twice what a player's longest message needs. Anything longer is not looked at. */
const LONGEST_CONTENT = 1 << 17;

// The usual table takes longer to build than a game's few signatures would gain by it.
schnorr.Point.BASE.precompute(4);

export function newIdentity() {
  const secret = generateSecretKey();
  return { secret: bytesToHex(secret), key: getPublicKey(secret) };
}

export const newRoomSecret = () => bytesToHex(randomBytes(16));

export class Envelope {
  #key;
  #tag;
  #room;
  #now;
  /** @type {Map<string, NostrEvent>} Each author's latest stored event, whose signature is good. */
  #latest = new Map();
  /** @type {{ name: string, event: NostrEvent } | undefined} The last sealed, which other relays get too. */
  #last;
  /** @type {Set<string>} The ids of the greetings that have been heard or sent. */
  #greetings = new Set();
  #lastTime = 0;

  /**
   * @param {RoomKeys} room
   * @param {() => number} now In seconds since 1970.
   */
  constructor(room, now) {
    /** @param {string} use */
    const derive = (use) => hkdf(sha256, utf8ToBytes(room.invitation), undefined, utf8ToBytes(use), 32);
    this.#key = derive("upfour key");
    this.#tag = bytesToHex(derive("upfour room"));
    this.#room = room;
    this.#now = now;
  }

  get filter() {
    return { kinds: this.#room.kinds, "#d": [this.#tag] };
  }

  /** @param {EventTemplate} draft */
  sign(draft) {
    return finalizeEvent({ ...draft, created_at: this.#now() }, hexToBytes(this.#room.secret));
  }

  /** @param {{ kind: "publish" | "forward" | "greet", serial: number, text: string }} request */
  seal({ kind, serial, text }) {
    const name = `${serial} ${text}`;
    if (this.#last?.name === name) return this.#last.event;
    const [now, { secret, kinds }] = [this.#now(), this.#room];
    // Of two events in one second, a relay may keep either.
    this.#lastTime = Math.max(now, this.#lastTime + 1);
    const tags = [
      ["d", this.#tag],
      ["expiration", String(now + LIFETIME)],
    ];
    const event = finalizeEvent(
      {
        kind: kinds[Number(kind === "greet")],
        created_at: this.#lastTime,
        tags,
        content: encrypt(text, this.#key),
      },
      kind === "forward" ? generateSecretKey() : hexToBytes(secret),
    );
    if (kind === "publish") this.#latest.set(event.pubkey, event);
    if (kind === "greet") this.#greetings.add(event.id);
    this.#last = { name, event };
    return event;
  }

  /** @type {(event: NostrEvent) => News | undefined} Anyone can send anything to a relay. */
  open(event) {
    try {
      return this.#read(event);
    } catch {
      return undefined;
    }
  }

  /** @type {(outer: NostrEvent) => News | undefined} */
  #read(outer) {
    /** @param {NostrEvent} event */
    const read = ({ content }) => decrypt(content.slice(0, LONGEST_CONTENT), this.#key);
    const first = read(outer);
    const isForwarded = first.startsWith("{");
    /** @type {NostrEvent} */
    const event = isForwarded ? JSON.parse(first) : outer;
    if (event.kind !== this.#room.kinds[0]) return isForwarded ? undefined : this.#greeting(event, first);
    const known = this.#latest.get(event.pubkey);
    const isKnown = known?.content === event.content;
    if (!isKnown && !verifyEvent(event)) return undefined;
    const isLatest = !isKnown && event.created_at > (known?.created_at ?? 0);
    if (isLatest) this.#latest.set(event.pubkey, event);
    if (isLatest && event.pubkey.startsWith(this.#room.key))
      this.#lastTime = Math.max(this.#lastTime, event.created_at);
    const { id, pubkey, created_at, kind, tags, content, sig } = isKnown ? known : event;
    const [text, isFresh] = [isForwarded ? read(event) : first, isLatest && !isForwarded];
    const signed = JSON.stringify({ id, pubkey, created_at, kind, tags, content, sig });
    return { message: { author: pubkey, text, event: signed, isFresh } };
  }

  /** @type {(event: NostrEvent, text: string) => News | undefined} A page that reloads may date its hello before its goodbye. */
  #greeting(event, text) {
    if (this.#greetings.has(event.id) || !verifyEvent(event)) return undefined;
    this.#greetings.add(event.id);
    return { greeting: { author: event.pubkey, text } };
  }
}
