/** What follows the last puzzle: the score, and each one's time as a button that shows it again. */

import { button, element, setAttribute, setText } from "../view/dom.js";
import { duration, unbroken } from "../view/words.js";
import { isRight } from "./marking.js";

export class Score {
  #total = element("p", {});
  #times = element("div", { role: "group", "aria-label": "Your answers" });
  root = element("div", { class: "ms-score" }, this.#total, this.#times);
  #client;

  /** @param {import("./client.js").PuzzleClient} client */
  constructor(client) {
    this.#client = client;
    const buttons = client.puzzles.map((_, index) =>
      button("", "", () => client.show(index), `Show puzzle ${index + 1} again`),
    );
    this.#times.append(...buttons);
  }

  /** The score in words, once there is one. */
  get text() {
    const { puzzles, answers, isFinished } = this.#client;
    const right = answers.filter((answer, index) => isRight(puzzles[index], answer)).length;
    const seconds = answers.reduce((sum, answer) => sum + answer.seconds, 0);
    return isFinished
      ? `${right} of ${puzzles.length} right in ${unbroken(duration(seconds))}`
      : "";
  }

  update() {
    const { puzzles, answers, isFinished, index: shown } = this.#client;
    this.root.hidden = !isFinished;
    setText(this.#total, this.text);
    for (const [index, answer] of answers.entries()) {
      const [time, seconds] = [this.#times.children[index], `${answer.seconds.toFixed(1)} s`];
      const result = isRight(puzzles[index], answer) ? "right" : "wrong";
      setText(time, seconds);
      setAttribute(time, "data-result", result);
      setAttribute(time, "aria-label", `Puzzle ${index + 1}, ${result}, ${seconds}`);
      setAttribute(time, "aria-current", index === shown);
    }
  }
}
