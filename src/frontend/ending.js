/** What follows a game: its figures, and the ways on from there. */

import { button, element, setAttribute, setText } from "./dom.js";
import { Share } from "./share.js";

/** @import { Command, Result } from "./types.js" */

/** @param {string} text */
const unbroken = (text) => text.replaceAll(" ", "\u00a0");

export class Ending {
  #remark = element("p", { class: "ms-remark" });
  #figures = element("p", { class: "ms-pace" });
  #share = new Share();
  #review;

  /** @param {(command: Command) => void} ask */
  constructor(ask) {
    this.#review = button("", "Review", () => ask("review"), "Step through this game");
    const actions = element(
      "div",
      { class: "ms-actions" },
      button("ms-primary", "Play again", () => ask("restart"), "A new board (N)"),
      button("", "Retry", () => ask("retry"), "The same board again"),
      this.#review,
      this.#share.button,
    );
    const parts = [this.#remark, this.#figures, actions, this.#share.root];
    this.root = element("div", { class: "ms-ending" }, ...parts);
  }

  /**
   * @param {Result | null} result
   * @param {boolean} reviewing
   */
  update(result, reviewing) {
    this.root.hidden = result === null;
    this.#share.update(result?.share ?? "");
    setText(this.#remark, result?.remark ?? "");
    setText(this.#figures, result?.figures.map(unbroken).join(" · ") ?? "");
    this.#remark.classList.toggle("ms-best", Boolean(result?.newBest));
    setAttribute(this.#review, "aria-pressed", reviewing);
  }
}
