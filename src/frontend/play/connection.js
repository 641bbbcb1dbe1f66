/**
 * Numbered requests to the kernel, which handles them in order and exactly once. Each is kept
 * until a snapshot answers it, and sent again if the kernel says that it is missing.
 * widget/base.py is the kernel's side.
 */

/** @import { Kernel, Link, Receipts } from "../protocol.js" */

/** The requests that the page makes of its own accord. */
const UNASKED = ["sync", "seen", "clock", "judge", "handIn", "sawShading"];
/** The wait for an answer before a poll. It doubles, so that an overnight cell queues few. */
const [FIRST_POLL_MS, LAST_POLL_MS] = [3000, 600_000];

/** An id that cannot collide. (`crypto.randomUUID` is missing from pages that are not https.) */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @template {{ type: string }} Wish */
export class Connection {
  /**
   * Oldest first.
   * @type {(Wish & { page: string, number: number, unasked: boolean, at: number })[]}
   */
  pending = [];
  /** When the kernel last answered, by `performance.now()`. */
  heardAt = 0;
  /** Whether a request has been dropped since the player last asked for anything. */
  hasDropped = false;
  page = newId();
  /** @type {Kernel} */
  kernel;

  #count = 0;
  /** The player needs no word of a dropped request up to this one. */
  #toldUpTo = 0;
  #isBehind = false;
  /** Who waits for each question's answer, by its number. @type {Map<number, (answer?: any) => void>} */
  #askers = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #poll;
  #link;

  /**
   * @param {Link} link
   * @param {() => void} onChange
   */
  constructor(link, onChange) {
    this.#link = link;
    this.kernel = link.hasKernel ? "live" : "none";
    this.onChange = onChange;
  }

  /** Whether an answer can still come, however late. */
  get hasKernel() {
    return this.kernel === "live";
  }

  /**
   * For a subclass: `send` the wish, and show it as granted.
   * @param {{ type: "sync" }} _wish
   */
  ask(_wish) {}

  /** @param {Wish["type"][]} types */
  awaits(...types) {
    return this.pending.some(({ type }) => types.includes(type));
  }

  /** The kernel has put some work off, and will do it when asked. */
  catchUp() {
    this.#isBehind = this.awaits("sync");
    if (!this.#isBehind) this.ask({ type: "sync" });
  }

  /** After a snapshot: ask again, if more was put off while we waited for this one. */
  keepUp() {
    if (this.#isBehind) this.catchUp();
  }

  /**
   * Give a wish its number, send it, and keep it until it is answered.
   * @param {Wish} wish
   */
  send(wish) {
    const unasked = UNASKED.includes(wish.type);
    const request = { ...wish, page: this.page, number: ++this.#count, unasked };
    const kept = { ...request, at: performance.now() };
    this.pending.push(kept);
    this.hasDropped &&= unasked;
    this.#transmit(request);
    this.#pollAfter(FIRST_POLL_MS);
    return kept;
  }

  /**
   * Send a question. The answer is undefined if the kernel is gone, refuses, or its reply is lost.
   * @param {Wish} question
   * @returns {Promise<any>}
   */
  async answerTo(question) {
    if (!this.hasKernel) return undefined;
    return new Promise((resolve) => {
      this.#askers.set(this.#count + 1, resolve);
      this.send(question);
    });
  }

  /**
   * @param {number} number The question's.
   * @param {unknown} [answer]
   */
  takeAnswer(number, answer) {
    this.#askers.get(number)?.(answer);
    this.#askers.delete(number);
  }

  /** @param {number} awaited The kernel has had all requests before this one, and not this. */
  resendFrom(awaited) {
    for (const request of this.pending) if (request.number >= awaited) this.#transmit(request);
  }

  /** Ask the kernel what it has had from us, and for all of its state. */
  poll() {
    this.#transmit({ type: "poll", page: this.page, number: this.#count });
  }

  /** The host says that the kernel has stopped, or the widget is closed. */
  noteGone() {
    if (!this.hasKernel) return;
    this.kernel = "gone";
    for (const number of this.#askers.keys()) this.takeAnswer(number);
    queueMicrotask(this.onChange); // not in the midst of a request
  }

  /**
   * Remove and return the requests that a snapshot answers.
   * @param {Receipts} receipts
   */
  takeAnswered({ answered, refused }) {
    const done = this.pending.filter(({ number }) => number <= (answered[this.page] ?? 0));
    for (const { number } of done) this.takeAnswer(number); // a reply comes before its receipt
    if (done.length) {
      this.pending = this.pending.slice(done.length);
      this.heardAt = performance.now();
      if (this.kernel === "none") this.kernel = "live"; // a host that we misjudged
      this.#pollAfter(FIRST_POLL_MS);
    }
    this.noteDropped(refused[this.page] ?? 0);
    return done;
  }

  /** @param {number} number */
  noteDropped(number) {
    if (number <= this.#toldUpTo) return;
    this.#toldUpTo = number;
    this.hasDropped = true;
  }

  /** The player has moved on, and will not miss any request made so far. */
  forgive() {
    this.#toldUpTo = this.#count;
  }

  /** @param {object} message */
  #transmit(message) {
    try {
      this.#link.send(message);
    } catch {
      this.noteGone(); // only a closed comm throws
    }
  }

  /**
   * The last request has no follower that would show its loss.
   * @param {number} wait
   */
  #pollAfter(wait) {
    clearTimeout(this.#poll);
    if (!this.pending.length || !this.hasKernel) return;
    this.#poll = setTimeout(() => {
      this.poll();
      this.#pollAfter(Math.min(2 * wait, LAST_POLL_MS));
    }, wait);
  }
}
