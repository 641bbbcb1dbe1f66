/** The best times of a board that has no kernel, and so no records. */

import { checksum } from "./deal.js";
import { StoredTexts } from "./storage.js";

/** @import { Log } from "./log.js" */

const MOST_CHARACTERS = 100_000;

/**
 * What a time is compared within: a level and a deal, or else this very board.
 * @param {Log} log
 * @param {string | null} deal
 */
export function contestOf({ header: { level, origin }, deal: dealt }, deal) {
  return `${level.join("x")}/${deal ?? checksum(`${dealt?.[4]}${origin}`)}`;
}

export class BrowserTimes {
  #stored = new StoredTexts("best-1", MOST_CHARACTERS);
  /** For a browser without storage. @type {Map<string, number>} */
  #known = new Map();

  /** @param {string} contest */
  best(contest) {
    const stored = Number.parseFloat(this.#stored.get(contest) ?? "");
    return stored >= 0 ? stored : (this.#known.get(contest) ?? null);
  }

  /**
   * Note a time, and say whether it is the best.
   * @param {string} contest
   * @param {number} seconds
   */
  add(contest, seconds) {
    if (seconds >= (this.best(contest) ?? Infinity)) return false;
    this.#known.set(contest, seconds);
    this.#stored.set(contest, String(seconds));
    return true;
  }
}
