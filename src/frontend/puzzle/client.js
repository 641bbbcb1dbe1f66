/** The browser's side of a run of puzzles. The kernel is only told the answers. It touches no DOM. */

import { Clock } from "../play/clock.js";
import { Connection } from "../play/connection.js";
import { Field } from "../play/rules.js";
import { isRight } from "./marking.js";

/** @import { Cell, Channel, Receipts } from "../protocol.js" */
/** @typedef {Cell & { seconds: number }} Answer */
/** @typedef {({ type: "answer", puzzle: number } & Answer) | { type: "sync" }} Request */
/** @typedef {{ state: Receipts & { answers: Answer[], notice: string } }} Snapshot */

/** @extends {Connection<Request>} */
export class PuzzleClient extends Connection {
  /** The first answers that the kernel has. @type {Answer[]} */
  #stored;
  /**
   * The puzzles that were offered again, by index, each with its new answer once it has one.
   * A retry is only practice, so the kernel is not told.
   * @type {Map<number, Answer | undefined>}
   */
  #retries = new Map();
  /** Which puzzle is on show. */
  index;
  notice;
  /** Each puzzle's faces, with the player's flags. */
  #faces;
  /** How long this puzzle has been in sight. */
  #clock = new Clock();

  /**
   * @param {import("./marking.js").Puzzle[]} puzzles
   * @param {Snapshot} first
   * @param {Channel} channel
   * @param {() => void} onChange
   */
  constructor(puzzles, { state }, channel, onChange) {
    super(channel, onChange);
    this.puzzles = puzzles;
    this.#stored = state.answers;
    this.notice = state.notice;
    this.index = Math.min(state.answers.length, puzzles.length - 1);
    this.#faces = puzzles.map(({ faces }) => faces);
  }

  /** The first answers: those that the kernel has, then those on their way. */
  get answers() {
    const answers = [...this.#stored];
    for (const request of this.pending)
      if (request.type === "answer" && request.puzzle === answers.length) answers.push(request);
    return answers;
  }

  get faces() {
    return this.#faces[this.index];
  }

  /** Each puzzle's latest answer, if it has one. */
  get latest() {
    const { answers } = this;
    return this.puzzles.map((_, index) =>
      this.#retries.has(index) ? this.#retries.get(index) : answers.at(index),
    );
  }

  /** The answer to the puzzle on show, once it has one. */
  get answer() {
    return this.latest[this.index];
  }

  get isRetry() {
    return this.#retries.has(this.index);
  }

  /** The first other puzzle that has no answer, or -1. */
  get next() {
    return this.latest.findIndex((answer, index) => !answer && index !== this.index);
  }

  /** The indexes of the puzzles whose latest answer is wrong. */
  get missed() {
    return this.latest.flatMap((answer, index) =>
      answer && !isRight(this.puzzles[index], answer) ? index : [],
    );
  }

  get isFinished() {
    return this.latest.every(Boolean);
  }

  /** Offer the missed puzzles afresh, starting with the first. */
  retry() {
    const { missed } = this;
    for (const index of missed) {
      this.#retries.set(index, undefined);
      this.#faces[index] = this.puzzles[index].faces;
    }
    this.show(missed[0]);
  }

  /** @param {Cell} cell */
  choose({ row, col }) {
    const seconds = Math.round(1000 * this.#clock.seconds) / 1000;
    if (this.isRetry) this.#retries.set(this.index, { row, col, seconds });
    else this.send({ type: "answer", puzzle: this.index, row, col, seconds });
    this.onChange();
  }

  /** @param {Cell} cell */
  flag(cell) {
    const field = new Field(this.faces);
    field.play("flag", cell);
    this.#faces[this.index] = field.faces;
    this.onChange();
  }

  /** @param {number} index */
  show(index) {
    this.index = index;
    this.#clock.set(0, true);
    this.onChange();
  }

  /** @param {boolean} isSeen */
  setSeen(isSeen) {
    this.#clock.set(this.#clock.seconds, isSeen);
  }

  /** @param {Snapshot} snapshot */
  receive({ state }) {
    this.takeAnswered(state);
    this.#stored = state.answers;
    this.index = Math.min(this.index, this.answers.length);
    this.notice = state.notice;
    this.onChange();
    this.syncIfBehind();
  }
}
