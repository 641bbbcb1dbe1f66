/** What follows a game: how it ended, the ways on from there, and its figures. */

import { isOver } from "../play/rules.js";
import { button, element, setAttribute, setText } from "./dom.js";
import { Share } from "./share.js";

/** @import { Game } from "../play/predict.js" */

/** @param {string} text */
const unbroken = (text) => text.replaceAll(" ", "\u00a0");

/** @param {Game} play */
export function headlineOf({ status, clock }) {
  if (!isOver(status)) return "";
  return `You ${status === "won" ? "won in" : "lost after"} ${clock.seconds.toFixed(2)}\u00a0s`;
}

export class ResultView {
  #headline = element("p", { class: "ms-headline" });
  #remark = element("p", { class: "ms-remark" });
  #figures = element("p", { class: "ms-pace" });
  /** Where the result lies under the board and maybe out of sight, this repeats it on the board. */
  banner = element("div", { class: "ms-banner", "aria-hidden": "true", hidden: "" });
  #share = new Share();
  sharing = this.#share.root;
  #review;

  /**
   * @param {import("../play/client.js").Client} client
   * @param {() => void} toggleReview
   */
  constructor(client, toggleReview) {
    this.#review = button("", "Review", toggleReview, "Step through this game");
    const actions = element(
      "div",
      { class: "ms-actions" },
      button("ms-primary", "Play again", () => client.start("restart"), "A new game (N)"),
      button("", "Retry", () => client.start("retry"), "The same board again"),
      this.#review,
      this.#share.button,
    );
    // The kernel's part comes last, so that no button moves when it arrives.
    this.root = element(
      "div",
      { class: "ms-result" },
      this.#headline,
      actions,
      this.#remark,
      this.#figures,
    );
  }

  /**
   * @param {Game | undefined} play
   * @param {boolean} reviewing
   * @param {() => number} lastMove How far down the visible board it was, from 0 to 1.
   */
  update(play, reviewing, lastMove) {
    const [headline, result] = [play ? headlineOf(play) : "", play?.result];
    if (headline && this.root.hidden) {
      this.banner.hidden = false;
      this.banner.style.setProperty("--ms-near", `${100 * lastMove()}%`);
      this.banner.classList.toggle("ms-above", lastMove() > 0.3);
    }
    this.root.hidden = !headline;
    this.banner.hidden ||= !headline;
    setAttribute(this.banner, "data-text", headline);
    setText(this.#headline, headline);
    setText(this.#remark, result?.remark ?? "");
    setText(this.#figures, result?.figures.map(unbroken).join(" · ") ?? "");
    this.#remark.classList.toggle("ms-best", Boolean(result?.newBest));
    this.#share.update(play?.status === "won", result?.share ?? "");
    setAttribute(this.#review, "aria-pressed", reviewing);
  }
}
