/** The best times of a page that has no kernel, and so no records. */

import { packMines } from "./deal.js";
import { Drawer } from "./storage.js";

/** @import { Game } from "./predict.js" */

const MOST_CHARACTERS = 100_000;

/**
 * What a time is compared within: a board that is always played again, or a level and deal.
 * @param {Game} play
 */
function contestOf({ level, deal, mines, origin, restartRetries }) {
  if (!restartRetries || !mines) return `${level.join("x")}/${deal}`;
  const board = [...packMines(mines), ...String(origin)];
  const hash = board.reduce((sum, char) => (31 * sum + char.charCodeAt(0)) % 2 ** 47, 0);
  return `${level.join("x")}/${hash}`;
}

export class OwnTimes {
  #drawer = new Drawer("best-1", MOST_CHARACTERS);
  /** For a browser without storage. @type {Map<string, number>} */
  #known = new Map();
  #toBeat;

  /** @param {number} toBeat The time of whoever saved the page. */
  constructor(toBeat = 0) {
    this.#toBeat = toBeat;
  }

  /** @param {Game} play */
  best(play) {
    const contest = contestOf(play);
    const stored = Number.parseFloat(this.#drawer.get(contest) ?? "");
    return stored >= 0 ? stored : (this.#known.get(contest) ?? null);
  }

  /**
   * Note a game that has ended, and give its result.
   * @param {Game} play
   * @returns {import("../protocol.js").Result}
   */
  resultOf(play) {
    const counts = play.status === "won" && (play.restartRetries || !play.aids.length);
    const newBest = counts && play.seconds < (this.best(play) ?? Infinity);
    if (newBest) {
      this.#known.set(contestOf(play), play.seconds);
      this.#drawer.set(contestOf(play), String(play.seconds));
    }
    const hasBeaten = counts && play.seconds < this.#toBeat;
    const news = [hasBeaten ? "You beat the time!" : "", newBest ? "New best time!" : ""];
    return { remark: news.join(" ").trim(), newBest: newBest || hasBeaten, figures: [], share: "" };
  }
}
