/** A game's clock. It is kept here, where the game is played, and each event has its reading. */

export class Clock {
  #seconds = 0;
  /** When it read `#seconds`, by `performance.now()`, or null if it stands. @type {number | null} */
  #since = null;

  get isRunning() {
    return this.#since !== null;
  }

  get seconds() {
    if (this.#since === null) return this.#seconds;
    return this.#seconds + Math.max(performance.now() - this.#since, 0) / 1000;
  }

  /**
   * @param {number} seconds
   * @param {boolean} isRunning
   */
  set(seconds, isRunning) {
    this.#seconds = seconds;
    this.#since = isRunning ? performance.now() : null;
  }
}
