/** The best and last times, and the fold-out of the player's own statistics. */

import { button, element, setAttribute, setText } from "./dom.js";
import { describeLevel, duration, minutesAndSeconds } from "./words.js";

/** @import { Listed, Scores } from "../protocol.js" */

const RECENT_GAMES = 6;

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
    const others = scores?.recent.filter(({ id, won }) => id !== log.header.id || isFinished(won));
    const recent = others?.slice(0, RECENT_GAMES) ?? [];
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
    const outcome = won ? "won" : isFinished(won) ? "lost" : "left";
    const open = () => {
      this.#toggle();
      this.#client.open(id);
    };
    const text = `${outcome} ${minutesAndSeconds(seconds)}`;
    const row = button(
      "ms-quiet",
      "",
      open,
      `${isFinished(won) ? "Review" : "Continue"} this game`,
    );
    row.append(element("b", {}, name), " ", text);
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
    const title = games.length ? "Review or continue a recent game" : "No games yet.";
    this.#figures.append(element("p", {}, title), element("ul", {}, ...games));
  }

  /** @param {boolean} asking */
  #confirm(asking) {
    [this.#clear.hidden, this.#question.hidden] = [asking, !asking];
    (asking ? this.#cancel : this.#fold).focus({ preventScroll: true });
  }
}
