/** The line to Python: what was sent, and whether it has been answered. */

/** @import { Request, State } from "./types.js" */

const PATIENCE_MS = 1200;

export class Kernel {
  /** Requests that the player is waiting on, oldest first. @type {(Request & { number: number })[]} */
  pending = [];
  /** Whether an answer is overdue. A dead kernel shows itself in no other way. */
  late = false;

  #page = Math.random().toString(36).slice(2);
  #count = 0;
  /** @type {number | undefined} */
  #game;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #alarm;
  #send;
  #onChange;

  /**
   * @param {(message: object) => void} send
   * @param {() => void} onChange
   */
  constructor(send, onChange) {
    this.#send = (/** @type {object} */ message) => {
      try {
        send(message);
      } catch {
        // A restarted kernel's comm throws. The missing answer tells the player.
      }
    };
    this.#onChange = onChange;
  }

  /**
   * Send a request of the player's. It names the game on show, so it cannot land on a later one.
   * @param {Request} request
   */
  ask(request) {
    const number = ++this.#count;
    this.pending.push({ ...request, number });
    this.#watch();
    this.#onChange();
    this.#send({ ...request, game: this.#game, page: this.#page, number });
  }

  /**
   * Send news that nobody is waiting on.
   * @param {{ type: "sync" } | { type: "seen", seen: boolean }} message
   */
  tell(message) {
    this.#send({ ...message, page: this.#page, number: ++this.#count });
  }

  /** @param {State} state */
  receive(state) {
    this.#game = state.play?.game;
    const answered = state.answered[this.#page] ?? 0;
    const unanswered = this.pending.filter(({ number }) => number > answered);
    if (unanswered.length === this.pending.length) return;
    this.pending = unanswered;
    this.close();
    if (unanswered.length) this.#watch();
  }

  close() {
    clearTimeout(this.#alarm);
    this.#alarm = undefined;
    this.late = false;
  }

  #watch() {
    this.#alarm ??= setTimeout(() => {
      this.late = true;
      this.#onChange();
    }, PATIENCE_MS);
  }
}
