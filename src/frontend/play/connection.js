/**
 * Numbered requests to the kernel, which handles them in order and exactly once. Each is kept
 * until a snapshot answers it, and sent again if the kernel says that it is missing.
 * widget/base.py is the kernel's side.
 */

/** @import { Kernel, Channel, Receipts } from "../protocol.js" */

/** The wait for an answer before a poll grows with the silence, so an overnight cell queues few. */
const [LEAST_POLL_MS, MOST_POLL_MS, POLL_GROWTH] = [3000, 60_000, 1.05];

/** An id that cannot collide. (`crypto.randomUUID` is missing from pages that are not https.) */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @template {{ type: string }} Request */
export class Connection {
  /**
   * Oldest first.
   * @type {(Request & { page: string, number: number, unasked: boolean, at: number })[]}
   */
  pending = [];
  /** When the kernel last answered, by `performance.now()`. */
  heardAt = 0;
  /** Whether a request has been refused since the player last asked for anything. */
  hasDropped = false;
  page = newId().slice(0, 12);
  /** @type {Kernel} */
  kernel;

  #count = 0;
  #isBehind = false;
  /** Who waits for each question's answer, by its number. @type {Map<number, (answer?: any) => void>} */
  #askers = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #poll;
  #channel;

  /**
   * @param {Channel} channel
   * @param {() => void} onChange
   */
  constructor(channel, onChange) {
    this.#channel = channel;
    this.kernel = channel.hasKernel ? "live" : "none";
    this.onChange = onChange;
  }

  /** Whether an answer can still come, however late. */
  get hasKernel() {
    return this.kernel === "live";
  }

  /** @param {Request["type"][]} types */
  awaits(...types) {
    return this.pending.some(({ type }) => types.includes(type));
  }

  /** The kernel has put some work off, and will do it when asked. */
  sync() {
    this.#isBehind = this.awaits("sync");
    if (!this.#isBehind) this.send(/** @type {Request} */ ({ type: "sync" }), true);
  }

  /** After a snapshot: ask again, if more was put off while we waited for this one. */
  syncIfBehind() {
    if (this.#isBehind) this.sync();
  }

  /**
   * Give a request its number, send it, and keep it until it is answered.
   * @param {Request} request
   * @param {boolean} unasked Whether the page makes it of its own accord.
   */
  send(request, unasked = false) {
    const numbered = { ...request, page: this.page, number: ++this.#count, unasked };
    const kept = { ...numbered, at: performance.now() };
    this.pending.push(kept);
    this.hasDropped &&= unasked;
    this.#transmit(numbered);
    this.#pollLater(LEAST_POLL_MS);
    return kept;
  }

  /**
   * Send a question. The answer is undefined if the kernel is gone, refuses, or its reply is lost.
   * @param {Request} question
   * @param {boolean} [unasked]
   * @returns {Promise<any>}
   */
  async answerTo(question, unasked) {
    if (!this.hasKernel) return undefined;
    return new Promise((resolve) => {
      this.#askers.set(this.#count + 1, resolve);
      this.send(question, unasked);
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
      this.#pollLater(LEAST_POLL_MS);
    }
    this.hasDropped ||= done.some(({ number }) => number === refused[this.page]);
    return done;
  }

  /** @param {object} message */
  #transmit(message) {
    try {
      this.#channel.send(message);
    } catch {
      this.noteGone(); // only a closed comm throws
    }
  }

  /**
   * If the last request never arrives, no later one shows the gap, so ask.
   * @param {number} wait
   */
  #pollLater(wait) {
    clearTimeout(this.#poll);
    if (!this.pending.length || !this.hasKernel) return;
    this.#poll = setTimeout(() => {
      this.poll();
      this.#pollLater(Math.min(wait * POLL_GROWTH, MOST_POLL_MS));
    }, wait);
  }
}
