/** What a board shows of the records: the kernel's last word, and the games that ended since. */

import { BrowserTimes, contestOf } from "./browser-times.js";

/** @import { Listed, Result, Scores } from "../protocol.js" */
/** @import { Log } from "./log.js" */

export class Scoreboard {
  /** Undefined until the kernel has sent them. @type {Scores | undefined} */
  scores;
  /** @type {Listed | null} */
  last = null;
  /** @type {Scores["result"]} */
  #result = null;
  /** @type {BrowserTimes | undefined} */
  #browserTimes;

  /** @param {boolean} hasRecords */
  constructor(hasRecords) {
    if (!hasRecords) this.#browserTimes = new BrowserTimes();
  }

  /** @param {Scores} scores */
  receive(scores) {
    this.scores = scores;
    this.last = scores.last;
    this.#result = scores.result;
    this.#browserTimes = undefined;
  }

  /**
   * Null if there is none, and undefined while that is not known.
   * @param {Log} log
   * @param {string | null} deal Null for a board that is played again and again.
   */
  best(log, deal) {
    const contest = contestOf(log, deal);
    if (this.#browserTimes) return this.#browserTimes.best(contest);
    return this.scores && (this.scores.bests[contest] ?? null);
  }

  /**
   * @param {Log} log It is over.
   * @returns {Result | null}
   */
  resultOf({ header, moves }) {
    const [id, when] = this.#result?.ending ?? [];
    return id === header.id && when === moves.at(-1)?.when ? this.#result : null;
  }

  /**
   * @param {Log} log It has just ended on this page.
   * @param {string | null} deal As for `best`.
   * @param {number} toBeat A friend's time on this board.
   */
  noteEnding(log, deal, toBeat = 0) {
    const { header, seconds, aids, moves } = log;
    const [won, contest] = [log.status === "won", contestOf(log, deal)];
    const counts = won && [...aids].every((aid) => !deal && aid === header.source);
    const isFirstEnding = this.last?.id !== header.id; // a later one follows an undo
    if (isFirstEnding) this.last = { id: header.id, level: header.level, seconds, won };
    const bests = this.scores?.bests;
    if (bests && counts && deal) bests[contest] = Math.min(bests[contest] ?? seconds, seconds);
    if (!this.#browserTimes) return;
    const isBest = counts && this.#browserTimes.add(contest, seconds);
    const isFaster = counts && seconds < toBeat;
    const hasBeaten = isFaster && header.source !== "retry";
    const news = [
      hasBeaten ? "You beat the time!" : "",
      isFaster && !hasBeaten ? "Faster than the time to beat, but on a retry." : "",
      isBest ? "Your best time in this browser!" : "",
      won && !counts ? "No best time: this game was aided, retried or reloaded." : "",
    ];
    this.#result = {
      ending: [header.id, moves.at(-1)?.when ?? 0],
      remark: news.filter(Boolean).join(" "),
      isNewBest: isBest || hasBeaten,
      figures: [],
      share: "",
    };
  }
}
