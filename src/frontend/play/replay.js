/**
 * A finished game, played again from its log. A step is the board before a reveal or a chord, and
 * the last is the end. Python adds the verdict, and a note on the step at which the replay rests.
 */

import { firstField } from "./log.js";
import { unpackShading } from "./shading.js";

/** @import { Cell, Marks, Note, Question, Verdict } from "../protocol.js" */
/** @import { Log } from "./log.js" */

/** Nobody clicks faster than this for a whole game, so such times are a program's. */
const QUICKEST_SECONDS_A_MOVE = 0.05;
const EVEN_SECONDS_A_MOVE = 0.3;
/** The running clock is drawn at least this often. */
const TICK_MS = 100;

export class Replay {
  isOpen = false;
  showsNotes = true;
  speed = 1;
  /** @type {Verdict | undefined} */
  verdict;
  /** How many of the moves, flags too, are on the board. */
  #count = 0;
  /** While it plays: how far it was, in the seconds of `#times`, and when. @type {{ at: number, since: number } | undefined} */
  #playing;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The cell that Why? was last asked about, at this step. @type {[number, number] | null} */
  #asked = null;
  /** @type {(Note & { key: string }) | undefined} */
  #note;
  #isAskingForNote = false;
  #isJudging = false;
  #field;
  #moves;
  /** The number of moves before each step. */
  #steps;
  /** When each move is played. */
  #times;
  #ask;
  #onChange;

  /**
   * @param {Log} log
   * @param {(question: Question) => Promise<any>} ask Its answer is undefined if there is none.
   * @param {() => void} onChange
   */
  constructor(log, ask, onChange) {
    this.#ask = ask;
    this.#onChange = onChange;
    this.#moves = [...log.moves];
    this.#field = firstField(log.header);
    if (log.mines) this.#field.lay(log.mines);
    const opening = this.#moves.flatMap(({ action }, count) => (action === "flag" ? [] : count));
    this.#steps = [...opening, this.#moves.length];
    const isTimed = log.seconds >= QUICKEST_SECONDS_A_MOVE * this.#moves.length;
    this.#times = this.#moves.map(({ seconds }, count) =>
      isTimed ? seconds : count * EVEN_SECONDS_A_MOVE,
    );
    this.isTimed = isTimed;
    this.isLost = log.status === "lost";
    this.lastStep = opening.length;
  }

  get isPlaying() {
    return Boolean(this.#playing);
  }

  get step() {
    return this.#steps.findIndex((count) => count >= this.#count);
  }

  /** The game's clock. At rest, it reads as it did at the move that is to come. */
  get seconds() {
    if (this.#playing && this.isTimed) return this.#position;
    return this.#moves[Math.min(this.#count, this.#moves.length - 1)]?.seconds ?? 0;
  }

  /** While it plays, the move that was just made. At rest, the one that is to come. */
  get move() {
    return this.#moves[this.#playing ? this.#count - 1 : this.#count];
  }

  /** Whether a note is wanted that has yet to come. */
  get awaitsNote() {
    return this.#isAskingForNote && Boolean(this.#noteKey);
  }

  /** @returns {import("../view/grid.js").Picture & { caption: string }} */
  get frame() {
    const { faces } = this.#field;
    const note = this.#note?.key === this.#noteKey ? this.#note : undefined;
    const { move } = this;
    /** @type {Marks} */
    const marks = note?.marks ?? (move ? { [move.row * faces[0].length + move.col]: "move" } : {});
    const shading = unpackShading(note?.shading ?? {});
    return { faces, marks, shading, outdated: false, caption: note?.caption ?? "" };
  }

  /** A loss opens at its fatal move. */
  open() {
    this.isOpen = true;
    this.judge();
    this.seek(this.isLost ? this.lastStep - 1 : 0);
  }

  close() {
    this.isOpen = false;
    this.#stop();
  }

  /** @param {number} step */
  seek(step) {
    this.#stop();
    this.#show(this.#steps[Math.min(Math.max(step, 0), this.lastStep)]);
    this.#rest(null);
  }

  /** @param {Cell} cell */
  why(cell) {
    this.#stop();
    this.#show(this.#steps[this.step]);
    this.#rest(cell);
  }

  /** From the fatal move or the end, it starts again. */
  play() {
    const isAtTheEnd = this.step >= this.lastStep - (this.isLost ? 1 : 0);
    if (isAtTheEnd) this.#show(0);
    this.#playing = { at: this.#times[this.#count - 1] ?? 0, since: performance.now() };
    this.#tick();
  }

  pause() {
    this.seek(this.step);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    if (this.#playing) this.#playing = { at: this.#position, since: performance.now() };
    this.speed = speed;
    if (this.#playing) this.#tick();
    else this.#onChange();
  }

  /** @param {boolean} on */
  showNotes(on) {
    this.showsNotes = on;
    this.#rest(null);
  }

  /** Python judges a long game a little at a time. */
  async judge() {
    if (this.#isJudging) return;
    this.#isJudging = true;
    while (!this.verdict?.text) {
      const verdict = await this.#ask({ type: "verdict" });
      if (!verdict) break;
      this.verdict = verdict;
      this.#onChange();
      if (!this.isOpen) break;
    }
    this.#isJudging = false;
  }

  get #position() {
    const { at, since } = this.#playing ?? { at: 0, since: 0 };
    return at + (this.speed * (performance.now() - since)) / 1000;
  }

  /** Names the note that is wanted now, if any is. */
  get #noteKey() {
    const isWanted = this.isOpen && !this.#playing && (this.showsNotes || this.#asked);
    return isWanted ? JSON.stringify([this.step, this.#asked]) : "";
  }

  #tick = () => {
    clearTimeout(this.#timer);
    const position = this.#position;
    const next = this.#times.findIndex((time, count) => count >= this.#count && time > position);
    if (next < 0) return this.seek(this.lastStep);
    this.#show(next);
    const wait = (1000 * (this.#times[next] - position)) / this.speed;
    this.#timer = setTimeout(this.#tick, Math.min(Math.ceil(wait), TICK_MS));
    this.#onChange();
  };

  #stop() {
    clearTimeout(this.#timer);
    this.#playing = undefined;
  }

  /** @param {number} count */
  #show(count) {
    for (; this.#count > count; this.#count--) this.#field.undo();
    for (const move of this.#moves.slice(this.#count, count)) this.#field.play(move.action, move);
    this.#count = count;
  }

  /** @param {Cell | null} asked */
  #rest(asked) {
    this.#asked = asked && [asked.row, asked.col];
    this.#fetchNote();
    this.#onChange();
  }

  /** One note is asked for at a time, so that dragging the slider builds up no backlog. */
  async #fetchNote() {
    const key = this.#noteKey;
    if (this.#isAskingForNote || !key || key === this.#note?.key) return;
    this.#isAskingForNote = true;
    const note = await this.#ask({ type: "note", step: this.step, cell: this.#asked });
    this.#isAskingForNote = false;
    if (note) this.#note = { ...note, key };
    if (key !== this.#noteKey) this.#fetchNote();
    this.#onChange();
  }
}
