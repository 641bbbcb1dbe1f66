/** The counter, the timer, pause and restart. */

import { read } from "../play/clock.js";
import { isOver, minesLeft } from "../play/rules.js";
import { button, element, setAttribute, setText } from "./dom.js";

export class TopBar {
  #count = new Text();
  #timer = element("div", { class: "ms-timer", role: "timer", "aria-label": "Seconds played" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #tick;
  #pause;

  /**
   * @param {import("../input/commands.js").Commands} commands
   * @param {AbortSignal} signal
   */
  constructor({ pause, restart }, signal) {
    this.#pause = button("ms-icon ms-pause", "Pause", pause, "Pause (P)");
    const unit = element("span", { class: "ms-unseen" }, " mines left");
    this.root = element(
      "div",
      { class: "ms-bar" },
      element("div", { class: "ms-mines" }, this.#count, unit),
      element("div", { class: "ms-clock" }, this.#timer),
      this.#pause,
      button("ms-icon ms-restart", "Restart", restart, "Restart (N)"),
    );
    signal.addEventListener("abort", () => clearTimeout(this.#tick));
  }

  /**
   * @param {string[]} faces
   * @param {import("../play/predict.js").Game} play
   */
  update(faces, { status, level, paused, clock }) {
    this.#count.data = String(minesLeft(faces, level[2]));
    setAttribute(this.#pause, "aria-pressed", paused);
    setAttribute(this.#pause, "aria-disabled", isOver(status));
    this.#showTime(clock);
  }

  /** @param {import("../play/clock.js").Clock} clock */
  #showTime(clock) {
    const seconds = read(clock, performance.now());
    setText(this.#timer, String(Math.floor(seconds)));
    clearTimeout(this.#tick);
    if (clock.since === null) return;
    this.#tick = setTimeout(() => this.#showTime(clock), Math.ceil(1000 * (1 - (seconds % 1))));
  }
}
