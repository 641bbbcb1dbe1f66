/** The best and last times, and the fold-out of the player's own statistics. */

import { button, element, setAttribute, setText } from "./dom.js";
import { describeLevel, duration } from "./words.js";

/** @import { Scores } from "../protocol.js" */

export class ScoresView {
  #best = element("b");
  #last = element("b");
  #how = element("span");
  #figures = element("div", { class: "ms-figures" });
  #clear = element(
    "div",
    { class: "ms-actions" },
    button("ms-quiet", "Clear records…", () => this.#confirm(true)),
  );
  #cancel = button("", "Cancel", () => this.#confirm(false));
  #drawn = "";
  #isOpen = false;
  #client;
  #fold;
  #question;

  /** @param {import("../play/client.js").Client} client */
  constructor(client) {
    this.#client = client;
    this.#fold = button("ms-fold", "Stats", () => client.ask({ type: "stats", on: !this.#isOpen }));
    const erase = () => {
      this.#confirm(false);
      client.ask({ type: "clearRecords" });
    };
    // The question lies where "Clear records" did, so that a double click cannot reach Delete.
    this.#question = element(
      "div",
      { class: "ms-actions", hidden: "" },
      element("p", { class: "ms-note" }, "Delete every saved game, and the one to continue?"),
      this.#cancel,
      button("ms-danger", "Delete", erase),
    );
    const times = element(
      "div",
      { class: "ms-times" },
      element("p", {}, "Best ", this.#best),
      element("p", {}, "Last ", this.#last, this.#how),
    );
    this.row = element("div", { class: "ms-scores" }, times, this.#fold);
    this.foldOut = element(
      "div",
      { class: "ms-stats" },
      this.#figures,
      this.#clear,
      this.#question,
    );
  }

  /**
   * @param {Scores} scores
   * @param {boolean} isWanted Whether the statistics have been asked for.
   */
  update({ best, last, stats }, isWanted) {
    const { setup, hasKernel } = this.#client;
    const isOpen = isWanted && hasKernel;
    const unknown = hasKernel ? "…" : "unknown";
    setText(this.#best, best === null ? "–" : best === undefined ? unknown : duration(best));
    setText(this.#last, last ? duration(last.seconds) : "–");
    const how =
      last && `, ${last.won ? "won" : "lost"} on ${describeLevel(last.level, setup.levels)}`;
    setText(this.#how, how ?? "");
    this.#fold.hidden = !hasKernel;
    setAttribute(this.#fold, "aria-expanded", isOpen);
    this.#isOpen = isOpen;
    this.foldOut.hidden = !isOpen;
    if (!isOpen) [this.#clear.hidden, this.#question.hidden] = [false, true];
    else if (this.#drawn !== JSON.stringify(stats)) this.#draw(stats);
  }

  /** @param {Scores["stats"]} stats */
  #draw(stats) {
    this.#drawn = JSON.stringify(stats);
    const tiles = (stats?.figures ?? []).map(([name, value]) =>
      element("div", {}, element("dt", {}, name), element("dd", {}, value)),
    );
    const times = (stats?.times ?? []).map(([time, day]) =>
      element("li", {}, element("b", {}, time), " ", day),
    );
    this.#figures.replaceChildren(
      element("dl", {}, ...tiles),
      element("p", {}, stats?.title ?? "Waiting for the kernel to read the records."),
      times.length
        ? element("ol", {}, ...times)
        : element("p", { class: "ms-none" }, stats ? "None yet. Win without aids to set one." : ""),
    );
  }

  /** @param {boolean} asking */
  #confirm(asking) {
    [this.#clear.hidden, this.#question.hidden] = [asking, !asking];
    (asking ? this.#cancel : this.#fold).focus({ preventScroll: true });
  }
}
