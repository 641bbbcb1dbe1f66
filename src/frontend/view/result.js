/** What follows a game: how it ended and why, the ways on from there, and its figures. */

import { isOver } from "../play/rules.js";
import { setProse } from "./coordinates.js";
import { button, element, setAttribute, setText } from "./dom.js";
import { FileOffer } from "./file-offer.js";
import { Share } from "./share.js";
import { capitalized, describeLevel, duration, unbroken } from "./words.js";

/** @import { Client, Shown } from "../play/client.js" */

const SAME_BOARD = "The same board again";
const MEANINGS =
  "3BV is the fewest left clicks that clear this board. 3BV/s is how much of that you did in a " +
  "second, and efficiency how much with each click.";

/** @param {Shown} shown */
export function headlineOf({ status, seconds, hasPythonMoves }) {
  if (!isOver(status)) return "";
  const who = hasPythonMoves ? "" : "you "; // it may have been a bot
  const what = status === "won" ? "won in" : "lost after";
  return capitalized(`${who}${what} ${unbroken(duration(seconds))}`);
}

/**
 * Whether a loss was bad luck. Until Python has judged it, the deal may tell.
 * @param {Client} client
 */
export function blameOf({ shown: { status, verdict }, log }) {
  const safe = verdict?.safe && `(${verdict.safe.row}, ${verdict.safe.col})`;
  if (safe && !verdict.text?.includes(safe)) return `${verdict.text} ${safe} was safe.`;
  const wasFair = status === "lost" && log.header.deal === "no-guess";
  return verdict?.text ?? (wasFair ? "This board can be cleared without a guess." : "");
}

export class ResultView {
  #headline = element("p", { class: "ms-headline" });
  #blame = element("p", { class: "ms-blame" });
  #remark = element("p", { class: "ms-remark" });
  #figures = element("summary", { title: MEANINGS });
  #pace = element("details", { class: "ms-pace" }, this.#figures, element("p", {}, MEANINGS));
  #file = new FileOffer();
  /** Where the result lies under the board and maybe out of sight, this repeats it on the board. */
  banner = element("div", { class: "ms-banner", "aria-hidden": "true", hidden: "" });
  #client;
  #share;
  #again;
  #retry;
  #review;
  #watch;
  #save;
  #noGuess;

  /**
   * @param {Client} client
   * @param {(which: "own" | "win") => void} toggleReview
   */
  constructor(client, toggleReview) {
    this.#client = client;
    this.#share = new Share(() => this.#savePage());
    this.sharing = [this.#share.root, this.#file.root];
    this.#again = button("ms-primary", "Play again", () => client.restart());
    this.#retry = button("", "Retry", () => client.retry(), SAME_BOARD);
    this.#review = button("", "Review", () => toggleReview("own"), "Replay this game");
    this.#watch = button("", "Watch the time to beat", () => toggleReview("win"));
    this.#save = button("", "Save game", () => this.#saveGame(), "Download this game as a file");
    this.#noGuess = button(
      "",
      "Play no-guess",
      () => client.choose({ deal: "no-guess" }),
      "Boards that logic alone can clear",
    );
    const buttons = [this.#again, this.#retry, this.#review, this.#watch, this.#share.button];
    const actions = element("div", { class: "ms-actions" }, ...buttons, this.#save);
    // The kernel's part comes last, so that no button moves when it arrives.
    this.root = element(
      "div",
      { class: "ms-result" },
      ...[this.#headline, actions, this.#blame, this.#noGuess, this.#remark, this.#pace],
    );
  }

  /**
   * @param {boolean} isSilent Whether the kernel has long not answered.
   * @param {() => number} lastMove How far down the visible board it was, from 0 to 1.
   */
  update(isSilent, lastMove) {
    const client = this.#client;
    const { shown, hasKernel, restartRetries, reviewed } = client;
    const { result, verdict } = shown;
    const headline = headlineOf(shown);
    if (headline && this.root.hidden) {
      this.banner.hidden = false;
      this.banner.style.setProperty("--ms-near", `${100 * lastMove()}%`);
      this.banner.classList.toggle("ms-above", lastMove() > 0.3);
    }
    this.root.hidden = !headline;
    this.banner.hidden ||= !headline || Boolean(reviewed);
    this.#file.root.hidden ||= !headline;
    setAttribute(this.banner, "data-text", headline);
    const watched = reviewed === "win" && client.challenge;
    setText(this.#headline, watched ? `Won in ${duration(watched.seconds)}` : headline);
    setProse(this.#blame, reviewed ? "" : blameOf(client));
    this.#noGuess.hidden = !(verdict?.wasForced && client.mayDealNoGuess) || Boolean(reviewed);
    setText(this.#remark, (!watched && result?.remark) || "");
    this.#remark.classList.toggle("ms-best", Boolean(result?.isNewBest));
    setText(this.#figures, result?.figures.map(unbroken).join(" · ") ?? "");
    this.#pace.hidden = !result?.figures.length || Boolean(reviewed);
    this.#again.title = `${restartRetries ? SAME_BOARD : "A new game"} (N)`;
    this.#retry.hidden = restartRetries;
    setAttribute(this.#review, "aria-pressed", reviewed === "own");
    this.#watch.hidden = !client.savedPage?.win;
    setAttribute(this.#watch, "aria-pressed", reviewed === "win");
    this.#share.update(shown.status === "won", this.#message(), hasKernel);
    this.#save.hidden = hasKernel && !isSilent && !client.scoreboard.scores?.trouble;
  }

  /** A saved page shares a link to itself. In a notebook, Python writes the message. */
  #message() {
    const { shown, setup, link } = this.#client;
    if (!link) return shown.result?.share ?? "";
    const level = describeLevel(shown.level, setup.levels);
    return `I cleared this Minesweeper board (${level}) in ${duration(shown.seconds)}. Your turn:\n${link}`;
  }

  get #fileName() {
    const { id, level } = this.#client.log.header;
    return `minesweeper-${level.join("x")}-${id.slice(0, 6)}`;
  }

  #saveGame() {
    this.#file.give(`${this.#fileName}.json`, "application/json", this.#client.log.text());
  }

  async #savePage() {
    const name = `${this.#fileName}.html`;
    const answer = await this.#client.askAbout({ type: "html" });
    if (answer) this.#file.give(name, "text/html", answer.html);
  }
}
