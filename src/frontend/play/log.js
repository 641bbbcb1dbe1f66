/**
 * A game as a header and a list of events, from which all else is worked out. play/log.py is
 * Python's side, and tests/frontend/test_rules.py holds the two alike.
 */

import { unpackMines } from "./deal.js";
import { coveredFaces, Field, isOver } from "./rules.js";

/** @import { Action, Cell, Event, Header, Outcome } from "../protocol.js" */
/** @typedef {Cell & { action: Action, seconds: number, when: number, by: string }} Move */

export const PYTHON = "python";

/**
 * Whether two events are one. A deal differs once Python has filled in its mines.
 * @param {Event | undefined} one
 * @param {Event | undefined} other
 */
export const isSameEvent = (one, other) => [2, 3, 4].every((part) => one?.[part] === other?.[part]);

/**
 * The field before any move.
 * @param {Header} header
 */
export const firstField = ({ origin, level }) =>
  new Field(origin ?? coveredFaces(level[0], level[1]));

export class Log {
  /** @type {Event[]} */
  events = [];
  /** The date of each maker's last event. @type {Map<string, number>} */
  latest = new Map();
  /** The moves that changed the board, and were not undone. @type {Move[]} */
  moves = [];
  /** The moves and undos whose outcome only Python knows. @type {Event[]} */
  unplayed = [];
  /** @type {Set<string>} */
  aids = new Set();
  /** @type {Event | undefined} */
  deal;
  /** The cell that was promised to be safe. @type {Cell | null} */
  start = null;
  seconds = 0;
  isPaused = false;
  #field;
  /** @type {Outcome | undefined} */
  #outcome;

  /**
   * @param {Header} header
   * @param {Event[]} events
   */
  constructor(header, events = []) {
    this.header = header;
    this.#field = firstField(header);
    if (header.source !== "deal") this.aids.add(header.source);
    for (const event of events) this.add(event);
  }

  /** @param {string} text A game file. */
  static parse(text) {
    const { events, ...header } = JSON.parse(text);
    return new Log(header, events);
  }

  /** A game file, with all the events or only these. */
  text(events = this.events) {
    return JSON.stringify({ ...this.header, events });
  }

  get mines() {
    return this.#field.mines;
  }

  get faces() {
    return this.#outcome?.faces ?? this.#field.faces;
  }

  get status() {
    if (!this.#outcome) return this.#field.status;
    return this.faces.some((line) => /\d/.test(line)) ? "playing" : "ready";
  }

  get canUndo() {
    return this.#outcome?.canUndo ?? this.moves.length > 0;
  }

  /** Whether a person has moved, or tried to. */
  get isByHand() {
    const isMove = (/** @type {string} */ kind) => ["reveal", "flag", "chord"].includes(kind);
    return this.events.some(([kind, , , by]) => by !== PYTHON && isMove(kind));
  }

  /** The first event of a retry. It has no date, so Python makes the same one. @returns {Event} */
  get retryDeal() {
    const first = this.moves.find(({ action }) => action === "reveal");
    const wasSafe = first && !this.mines?.[first.row * this.header.level[1] + first.col];
    const start = this.start ?? (wasSafe && !this.header.origin ? first : null);
    return ["deal", 0, 0, PYTHON, this.deal?.[4], ...(start ? [start.row, start.col] : [])];
  }

  /** @param {Event} event */
  isNew([, , when, by]) {
    return when > (this.latest.get(by) ?? -1);
  }

  /** @param {Event} event */
  add(event) {
    const [kind, seconds, when, by, ...detail] = event;
    this.events.push(event);
    this.latest.set(by, when);
    if (this.status === "playing") this.seconds = Math.max(this.seconds, seconds);
    switch (kind) {
      case "deal":
        return this.#lay(event);
      case "reveal":
      case "flag":
      case "chord":
        if (this.deal && !this.mines) return void this.unplayed.push(event);
        return this.#play({ action: kind, row: detail[0], col: detail[1], seconds, when, by });
      case "undo":
        return this.deal && !this.mines ? void this.unplayed.push(event) : this.#undo();
      case "aid":
        if (!isOver(this.status)) this.aids.add(detail[0]);
        return;
      case "pause":
      case "resume":
        this.isPaused = kind === "pause" && !isOver(this.status);
    }
  }

  /**
   * Take Python's word for what the events so far have done.
   * @param {Outcome} outcome
   */
  takeOutcome(outcome) {
    this.#outcome = outcome;
    this.unplayed = [];
  }

  /** @param {Event} event */
  #lay(event) {
    const [mines, row, col] = event.slice(4);
    this.deal = event;
    this.start = row === undefined ? null : { row, col };
    if (mines) this.#field.lay(unpackMines(mines, this.header.level));
  }

  /** @param {Move} move */
  #play(move) {
    if (!this.#field.play(move.action, move)) return;
    const earliest = this.moves.at(-1)?.seconds ?? 0;
    const seconds = this.status === "ready" ? 0 : Math.max(move.seconds, earliest);
    this.moves.push({ ...move, seconds });
    this.seconds = this.status === "playing" ? Math.max(this.seconds, seconds) : seconds;
    this.isPaused &&= !isOver(this.status);
    if (move.by === PYTHON) this.aids.add("python");
  }

  #undo() {
    if (!this.moves.pop()) return;
    this.#field.undo();
    this.aids.add("undo");
    if (this.status === "ready") this.seconds = 0;
  }
}
