/** What follows the last puzzle: the score, a button that shows each puzzle again, and what next. */

import { button, element, setAttribute, setText } from "../view/dom.js";
import { FileOffer } from "../view/file-offer.js";
import { duration, unbroken } from "../view/words.js";
import { isRight } from "./marking.js";

const RETRY = "Only for practice: your first answers stand";
const SAVE = "Your first answers as a CSV file, to hand in";

export class Score {
  #total = element("p", {});
  #times = element("div", { role: "group", "aria-label": "Your answers" });
  #file = new FileOffer();
  #retry;
  #client;

  /**
   * @param {import("./client.js").PuzzleClient} client
   * @param {() => void} onRetry
   */
  constructor(client, onRetry) {
    this.#client = client;
    const buttons = client.puzzles.map((_, index) =>
      button("", "", () => client.show(index), `Show puzzle ${index + 1} again`),
    );
    this.#times.append(...buttons);
    this.#retry = button("", "Retry missed", onRetry, RETRY);
    const save = button("", "Save answers", () => this.#save(), SAVE);
    const actions = element("div", { class: "ms-actions" }, this.#retry, save);
    this.root = element(
      "div",
      { class: "ms-score" },
      this.#total,
      this.#times,
      actions,
      this.#file.root,
    );
  }

  /** The score of the first answers, in words. */
  get text() {
    const { puzzles, answers } = this.#client;
    const right = answers.filter((answer, index) => isRight(puzzles[index], answer)).length;
    const seconds = answers.reduce((sum, answer) => sum + answer.seconds, 0);
    return `${right} of ${puzzles.length} right in ${unbroken(duration(seconds))}`;
  }

  update() {
    const { puzzles, answers, missed, isFinished, index: shown } = this.#client;
    this.root.hidden = !isFinished;
    if (!isFinished) return;
    setText(this.#total, this.text);
    this.#retry.hidden = !missed.length;
    for (const [index, answer] of answers.entries()) {
      const time = this.#times.children[index];
      const seconds = `${answer.seconds.toFixed(1)} s`;
      const afterRetry = missed.includes(index) ? "wrong" : "corrected";
      const result = isRight(puzzles[index], answer) ? "right" : afterRetry;
      setText(time, seconds);
      setAttribute(time, "data-result", result);
      setAttribute(time, "aria-label", `Puzzle ${index + 1}, ${result}, ${seconds}`);
      setAttribute(time, "aria-current", index === shown);
    }
  }

  #save() {
    const { puzzles, answers } = this.#client;
    const rows = answers.map((answer, index) => {
      const { row, col, seconds } = answer;
      return [index + 1, row, col, isRight(puzzles[index], answer), seconds];
    });
    const lines = ["puzzle,row,col,correct,seconds", ...rows.map((row) => row.join(","))];
    this.#file.give("minesweeper-answers.csv", "text/csv", `${lines.join("\n")}\n`);
  }
}
