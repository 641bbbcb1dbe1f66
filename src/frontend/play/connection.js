/** Numbered requests to the kernel, and which of them a snapshot has answered. */

/** @import { Receipts } from "../protocol.js" */

/** The requests that the page makes of its own accord. */
const UNASKED = ["sync", "seen", "clock", "judge"];

/** @param {{ type: string }} wish */
export const isPlayers = ({ type }) => !UNASKED.includes(type);

/** An id that cannot collide. (`crypto.randomUUID` is missing from pages that are not https.) */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @template {{ type: string }} Wish */
export class Connection {
  /** Oldest first. @type {(Wish & { page: string, number: number, at: number })[]} */
  pending = [];
  /** When the kernel last answered, by `now()`. */
  heardAt = 0;
  /** Whether a request has been dropped since the player last asked for anything. */
  hasDropped = false;

  #page = newId();
  #count = 0;
  /** The player has been told of every dropped request up to this one. */
  #toldUpTo = 0;
  #isBehind = false;

  /** @param {() => number} now */
  constructor(now) {
    this.now = now;
  }

  /**
   * For a subclass: `enqueue` the wish, show it as granted, and send it.
   * @param {{ type: "sync" }} _wish
   */
  ask(_wish) {}

  /** @param {Wish["type"][]} types */
  awaits(...types) {
    return this.pending.some(({ type }) => types.includes(type));
  }

  /** The kernel has held back a snapshot, and will send it when asked. */
  catchUp() {
    this.#isBehind = this.awaits("sync");
    if (!this.#isBehind) this.ask({ type: "sync" });
  }

  /** After a snapshot: ask again, if another was held back while we waited for this one. */
  keepUp() {
    if (this.#isBehind) this.catchUp();
  }

  /**
   * Give a wish its number, and keep it until it is answered.
   * @param {Wish} wish
   */
  enqueue(wish, at = this.now()) {
    const request = { ...wish, page: this.#page, number: ++this.#count };
    this.pending.push({ ...request, at });
    if (isPlayers(wish)) this.hasDropped = false;
    return request;
  }

  /**
   * Remove and return the requests that a snapshot answers.
   * @param {Receipts} receipts
   */
  takeAnswered({ answered, refused }) {
    const done = this.pending.filter(({ number }) => number <= (answered[this.#page] ?? 0));
    this.pending = this.pending.slice(done.length);
    if (done.length) this.heardAt = this.now();
    this.noteDropped(refused[this.#page] ?? 0);
    return done;
  }

  /** @param {number} number */
  noteDropped(number) {
    if (number <= this.#toldUpTo) return;
    this.#toldUpTo = number;
    this.hasDropped = true;
  }
}
