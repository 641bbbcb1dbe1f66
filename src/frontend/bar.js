/** The board's own top bar, for when there is no panel. It shares the panel's CSS classes. */

import { ClockFace } from "./clock.js";
import { button, element, setAttribute } from "./dom.js";

/** @import { Clock } from "./clock.js" */
/** @import { Command, Play } from "./types.js" */

export class Bar {
  #count = new Text();
  #face;
  #pause;
  #flag;

  /**
   * @param {Clock} clock
   * @param {(command: Command) => void} ask
   * @param {() => void} toggleFlagMode
   */
  constructor(clock, ask, toggleFlagMode) {
    this.#face = new ClockFace(clock);
    this.#pause = button("ms-icon ms-pause", "Pause", () => ask("pause"), "Pause (P)");
    this.#flag = button("ms-icon ms-flag", "Flag mode", toggleFlagMode, "Flag mode");
    const unit = element("span", { class: "ms-unseen" }, " mines left");
    this.root = element(
      "div",
      { class: "ms-bar" },
      element("div", { class: "ms-mines" }, this.#count, unit),
      element("div", { class: "ms-clock" }, this.#face.root),
      this.#pause,
      button("ms-icon ms-restart", "Restart", () => ask("restart"), "Restart (N)"),
      this.#flag,
    );
  }

  /**
   * @param {Play} play
   * @param {boolean} flagMode
   */
  update(play, flagMode) {
    this.#count.data = String(play.minesLeft);
    this.#face.update();
    setAttribute(this.#pause, "aria-pressed", play.pause === "asked");
    setAttribute(this.#flag, "aria-pressed", flagMode);
  }

  close() {
    this.#face.close();
    this.root.remove();
  }
}
