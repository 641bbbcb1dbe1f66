/** The best and last times, and the fold-out of the player's own statistics. */

import { button, element, setAttribute, setText } from "./dom.js";
import { describeLevel, duration, minutesAndSeconds } from "./words.js";

/** @import { Listed, Scores } from "../protocol.js" */

/** @param {Listed["won"]} won */
const isFinished = (won) => typeof won === "boolean";

export class ScoresView {
  #best = element("b");
  #last = element("b");
  #how = element("span");
  #figures = element("div", { class: "ms-figures" });
  #trouble = element("p", { class: "ms-trouble" });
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
    this.#fold = button("ms-fold", "Stats", () => this.#toggle());
    const erase = () => {
      this.#confirm(false);
      client.clearRecords();
    };
    // The question lies where "Clear records" did, so that a double click cannot reach Delete.
    this.#question = element(
      "div",
      { class: "ms-actions", hidden: "" },
      element("p", { class: "ms-note" }, "Delete every saved game, finished or not?"),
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
      this.#trouble,
      this.#clear,
      this.#question,
    );
  }

  update() {
    const { setup, hasKernel, best, scoreboard, log } = this.#client;
    const { last, scores } = scoreboard;
    const isOpen = this.#isOpen && hasKernel;
    const unknown = hasKernel ? "…" : "unknown";
    setText(this.#best, best === null ? "–" : best === undefined ? unknown : duration(best));
    setText(this.#last, last ? duration(last.seconds) : "–");
    const how =
      last && `, ${last.won ? "won" : "lost"} on ${describeLevel(last.level, setup.levels)}`;
    setText(this.#how, how ?? "");
    this.#fold.hidden = !hasKernel;
    setAttribute(this.#fold, "aria-expanded", isOpen);
    this.foldOut.hidden = !isOpen;
    this.#question.hidden ||= !isOpen;
    this.#clear.hidden = !this.#question.hidden || !scores?.mayClear;
    setText(this.#trouble, scores?.trouble ?? "");
    const recent =
      scores?.recent.filter(({ id, won }) => id !== log.header.id || isFinished(won)) ?? [];
    const key = JSON.stringify([scores?.stats, recent]);
    if (!isOpen || key === this.#drawn) return;
    this.#drawn = key;
    this.#draw(scores?.stats ?? null, recent);
  }

  #toggle() {
    this.#isOpen = !this.#isOpen;
    if (this.#isOpen) this.#client.refreshScores();
    this.update();
  }

  /** @param {Listed} game */
  #recentGame({ id, level, seconds, won }) {
    const name = describeLevel(level, this.#client.setup.levels);
    const ending = won ? "won in" : "lost after";
    const outcome = isFinished(won) ? ending : "unfinished at";
    const open = () => {
      this.#toggle();
      this.#client.open(id);
    };
    const row = button("ms-quiet", "", open);
    const text = element("span", {}, `${name}, ${outcome} ${minutesAndSeconds(seconds)}`);
    row.append(text, " ", element("b", {}, isFinished(won) ? "Review" : "Continue"));
    return element("li", {}, row);
  }

  /**
   * @param {Scores["stats"]} stats
   * @param {Listed[]} recent
   */
  #draw(stats, recent) {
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
    const games = recent.map((game) => this.#recentGame(game));
    const list = element(
      "ul",
      {},
      ...(games.length ? games : [element("li", {}, "No other games yet.")]),
    );
    this.#figures.append(element("p", {}, "Recent games"), list);
  }

  /** @param {boolean} asking */
  #confirm(asking) {
    [this.#clear.hidden, this.#question.hidden] = [asking, !asking];
    (asking ? this.#cancel : this.#fold).focus({ preventScroll: true });
  }
}
