// A room's messages as Nostr events: encrypted with NIP-44, and signed.
/** @import { Event as NostrEvent } from "nostr-tools/pure" */
import { schnorr } from "@noble/curves/secp256k1.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";

/** NIP-78's data of an app. A relay keeps the latest of each author and `d` tag. */
const KIND = 30078;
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
  #secret;
  #ownKey;
  /** @type {Map<string, NostrEvent>} Each author's latest event, whose signature is good. */
  #latest = new Map();
  #lastTime = 0;

  /** @param {{ invitation: string, secret: string, key: string }} room */
  constructor({ invitation, secret, key }) {
    /** @param {string} use */
    const derive = (use) => hkdf(sha256, utf8ToBytes(invitation), undefined, utf8ToBytes(use), 32);
    this.#key = derive("upfour key");
    this.#tag = bytesToHex(derive("upfour room"));
    this.#secret = hexToBytes(secret);
    this.#ownKey = key;
  }

  get filter() {
    return { kinds: [KIND], "#d": [this.#tag] };
  }

  /**
   * @param {string} text
   * @param {number} now In seconds since 1970.
   * @param {boolean} isOwn Otherwise its key is thrown away.
   */
  seal(text, now, isOwn) {
    // Of two events in one second, a relay may keep either.
    this.#lastTime = Math.max(now, this.#lastTime + 1);
    const tags = [
      ["d", this.#tag],
      ["expiration", String(now + LIFETIME)],
    ];
    const draft = { kind: KIND, created_at: this.#lastTime, tags, content: encrypt(text, this.#key) };
    const event = finalizeEvent(draft, isOwn ? this.#secret : generateSecretKey());
    if (isOwn) this.#latest.set(event.pubkey, event);
    return event;
  }

  /**
   * Throws unless it is an event of this room.
   * @param {NostrEvent} outer
   */
  open(outer) {
    /** @param {NostrEvent} event */
    const read = ({ content }) => decrypt(content.slice(0, LONGEST_CONTENT), this.#key);
    const first = read(outer);
    const isForwarded = first.startsWith("{");
    /** @type {NostrEvent} */
    const event = isForwarded ? JSON.parse(first) : outer;
    const known = this.#latest.get(event.pubkey);
    const isKnown = known?.content === event.content;
    if (!isKnown && !verifyEvent(event)) throw new Error("The signature is wrong.");
    const isLatest = !isKnown && event.created_at > (known?.created_at ?? 0);
    if (isLatest) this.#latest.set(event.pubkey, event);
    if (isLatest && event.pubkey.startsWith(this.#ownKey))
      this.#lastTime = Math.max(this.#lastTime, event.created_at);
    const { id, pubkey, created_at, kind, tags, content, sig } = isKnown ? known : event;
    return {
      author: pubkey,
      text: isForwarded ? read(event) : first,
      signed: JSON.stringify({ id, pubkey, created_at, kind, tags, content, sig }),
      isFresh: isLatest && !isForwarded,
    };
  }
}
