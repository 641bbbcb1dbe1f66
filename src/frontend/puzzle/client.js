/** The browser's side of a run of puzzles. The kernel is only told the answers. It touches no DOM. */

import { read } from "../play/clock.js";
import { Connection } from "../play/connection.js";
import { Field } from "../play/rules.js";

/** @import { Cell, Link, Receipts } from "../protocol.js" */
/** @typedef {Cell & { seconds: number }} Answer */
/** @typedef {({ type: "answer", puzzle: number } & Answer) | { type: "sync" }} Wish */
/** @typedef {{ state: Receipts & { answers: Answer[], notice: string } }} Snapshot */

/** @extends {Connection<Wish>} */
export class PuzzleClient extends Connection {
  /** The kernel's answers, and then those that it has yet to hear of. @type {Answer[]} */
  answers;
  /** Which puzzle is on show. */
  index;
  notice;
  /** Each puzzle's faces, with the player's flags. */
  #faces;
  /** How long this puzzle has been in sight. @type {import("../play/clock.js").Clock} */
  #clock = { game: undefined, seconds: 0, since: null };

  /**
   * @param {import("./marking.js").Puzzle[]} puzzles
   * @param {Snapshot} first
   * @param {Link} link
   * @param {() => void} onChange
   */
  constructor(puzzles, { state }, link, onChange) {
    super(link, onChange);
    this.puzzles = puzzles;
    this.answers = state.answers;
    this.notice = state.notice;
    this.index = Math.min(state.answers.length, puzzles.length - 1);
    this.#faces = puzzles.map(({ faces }) => faces);
  }

  get faces() {
    return this.#faces[this.index];
  }

  /** The answer to the puzzle on show, once it has one. */
  get answer() {
    return this.answers.at(this.index);
  }

  get isFinished() {
    return this.answers.length === this.puzzles.length;
  }

  /** @param {Wish} wish */
  ask(wish) {
    this.send(wish);
    this.answers = withWish(this.answers, wish);
    this.onChange();
  }

  /** @param {Cell} cell */
  choose({ row, col }) {
    const seconds = Math.round(1000 * read(this.#clock, performance.now())) / 1000;
    this.ask({ type: "answer", puzzle: this.index, row, col, seconds });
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
    this.#clock = { ...this.#clock, seconds: 0, since: performance.now() };
    this.onChange();
  }

  /** @param {boolean} isSeen */
  setSeen(isSeen) {
    const now = performance.now();
    this.#clock = { ...this.#clock, seconds: read(this.#clock, now), since: isSeen ? now : null };
  }

  /** @param {Snapshot} snapshot */
  receive({ state }) {
    this.takeAnswered(state);
    this.answers = this.pending.reduce(withWish, state.answers);
    this.index = Math.min(this.index, this.answers.length);
    this.notice = state.notice;
    this.onChange();
    this.keepUp();
  }
}

/**
 * @param {Answer[]} answers
 * @param {Wish} wish
 */
function withWish(answers, wish) {
  return wish.type === "answer" && wish.puzzle === answers.length ? [...answers, wish] : answers;
}
