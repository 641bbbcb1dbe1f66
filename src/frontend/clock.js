/** The timer. Python owns the time, and this only counts on from its last reading. */

import { element, setText } from "./dom.js";

/** @import { Reading } from "./types.js" */

/** A fresh reading that differs by less is only the delay on the wire. */
const JITTER_SECONDS = 0.25;

export class Clock {
  /** @type {Reading} */
  #reading = { seconds: 0, running: false };
  #readAt = 0;

  get running() {
    return this.#reading.running;
  }

  get seconds() {
    return this.#reading.seconds + (this.running ? (performance.now() - this.#readAt) / 1000 : 0);
  }

  /** @param {Reading} reading */
  set(reading) {
    const inStep = Math.abs(reading.seconds - this.seconds) < JITTER_SECONDS;
    if (reading.running && this.running && inStep) return;
    this.#reading = reading;
    this.#readAt = performance.now();
  }
}

export class ClockFace {
  root = element("div", { class: "ms-timer", role: "timer", "aria-label": "Seconds played" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #tick;
  #clock;

  /** @param {Clock} clock */
  constructor(clock) {
    this.#clock = clock;
  }

  update = () => {
    const { seconds, running } = this.#clock;
    setText(this.root, String(Math.floor(seconds)));
    this.close();
    if (running) this.#tick = setTimeout(this.update, 1000 * (1 - (seconds % 1)));
  };

  close() {
    clearTimeout(this.#tick);
  }
}
