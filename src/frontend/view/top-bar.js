/** The counter, the timer, pause and restart. */

import { isOver, minesLeft } from "../play/rules.js";
import { button, element, setAttribute, setText } from "./dom.js";

export class TopBar {
  #count = new Text();
  #timer = element("div", { class: "ms-timer", role: "timer", "aria-label": "Seconds played" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #tick;
  #client;
  #pause;
  #restart;

  /**
   * @param {import("../play/client.js").Client} client
   * @param {import("../input/commands.js").Commands} commands
   * @param {AbortSignal} signal
   */
  constructor(client, { pause, restart }, signal) {
    this.#client = client;
    this.#restart = button("ms-icon ms-restart", "Restart", restart, "Restart (N)");
    this.#pause = button("ms-icon ms-pause", "Pause", pause, "Pause (P)");
    const unit = element("span", { class: "ms-unseen" }, " mines left");
    this.root = element(
      "div",
      { class: "ms-bar" },
      element("div", { class: "ms-mines" }, this.#count, unit),
      element("div", { class: "ms-clock" }, this.#timer),
      this.#pause,
      this.#restart,
    );
    signal.addEventListener("abort", () => clearTimeout(this.#tick));
  }

  update() {
    const { faces, status, level, paused, bot } = this.#client.shown;
    const replay = this.#client.reviewed && this.#client.replay;
    this.#count.data = String(minesLeft(replay?.frame.faces ?? faces, level[2]));
    setAttribute(this.#pause, "aria-pressed", paused);
    setAttribute(this.#pause, "aria-disabled", isOver(status) || bot);
    setAttribute(this.#restart, "aria-disabled", !this.#client.mayStart);
    this.#showTime(replay ?? this.#client.clock);
  }

  /** @param {{ seconds: number, isRunning?: boolean }} clock */
  #showTime(clock) {
    const seconds = clock.seconds;
    setText(this.#timer, String(Math.floor(seconds)));
    clearTimeout(this.#tick);
    if (!clock.isRunning) return;
    this.#tick = setTimeout(() => this.#showTime(clock), Math.ceil(1000 * (1 - (seconds % 1))));
  }
}
