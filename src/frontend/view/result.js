/** What follows a game: how it ended, the ways on from there, and its figures. */

import { download, mayDownload } from "../hosts/download.js";
import { documentOf } from "../play/documents.js";
import { isOver } from "../play/rules.js";
import { button, element, setAttribute, setText } from "./dom.js";
import { Share } from "./share.js";
import { capitalized, duration, unbroken } from "./words.js";

/** @import { Game } from "../play/predict.js" */

const SAME_BOARD = "The same board again";

/** @param {Game} play */
export function headlineOf({ status, seconds, aids }) {
  if (!isOver(status)) return "";
  const who = aids.includes("python") ? "" : "you "; // it may have been a bot
  const what = status === "won" ? "won in" : "lost after";
  return capitalized(`${who}${what} ${unbroken(duration(seconds))}`);
}

export class ResultView {
  #headline = element("p", { class: "ms-headline" });
  #remark = element("p", { class: "ms-remark" });
  #figures = element("p", { class: "ms-pace" });
  /** Where the result lies under the board and maybe out of sight, this repeats it on the board. */
  banner = element("div", { class: "ms-banner", "aria-hidden": "true", hidden: "" });
  #client;
  #share;
  #again;
  #retry;
  #review;
  #save;

  /**
   * @param {import("../play/client.js").Client} client
   * @param {() => void} toggleReview
   */
  constructor(client, toggleReview) {
    this.#client = client;
    this.#share = new Share(() => client.ask({ type: "page" }));
    this.sharing = this.#share.root;
    this.#again = button("ms-primary", "Play again", () => client.start("restart"));
    this.#retry = button("", "Retry", () => client.start("retry"), SAME_BOARD);
    this.#review = button("", "Review", toggleReview, "Step through this game");
    this.#save = button("", "Save game", () => this.#saveGame(), "Download this game as a file");
    const buttons = [this.#again, this.#retry, this.#review, this.#share.button, this.#save];
    const actions = element("div", { class: "ms-actions" }, ...buttons);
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
    const { kernel, hasKernel } = this.#client;
    this.#again.title = `${play?.restartRetries ? SAME_BOARD : "A new game"} (N)`;
    this.#retry.hidden = Boolean(play?.restartRetries);
    this.#review.hidden = !hasKernel;
    setAttribute(this.#review, "aria-pressed", reviewing);
    this.#share.update(play?.status === "won" && kernel !== "none", result?.share ?? "", hasKernel);
    this.#save.hidden = hasKernel || !play?.mines || !mayDownload();
  }

  #saveGame() {
    const { play } = this.#client.shown;
    if (play) download("minesweeper-game.json", "application/json", documentOf(play, play.seconds));
  }
}
