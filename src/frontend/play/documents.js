/**
 * Games as documents: game files with an id, aids and a date (session/documents.py reads them).
 * Each is stored until the kernel has it safe, so that the next board on the same records can
 * hand in what this one could not.
 */

import { isOver } from "./rules.js";
import { Drawer } from "./storage.js";

/** @import { Game } from "./predict.js" */

const MOST_CHARACTERS = 2_000_000;
/** The name of the one unfinished game. A finished one has its id. */
const IN_PLAY = "in-play";

/**
 * @param {Game} play Its mines must be known.
 * @param {number} seconds
 */
export function documentOf(play, seconds) {
  const [rows, cols, count] = play.level;
  const layout = Array.from(play.mines ?? [], (mine) => (mine ? "*" : ".")).join("");
  // A click keeps its time, even if Python made a later move that was heard of first.
  const moves = play.moves.map((move) => [...move]);
  moves.reduceRight((next, move) => (move[3] = Math.min(Number(move[3]), next)), Infinity);
  return JSON.stringify({
    format: "ipymines game",
    version: 1,
    id: play.game,
    aids: play.aids,
    ended: isOver(play.status) ? new Date().toISOString() : null,
    level: { rows, cols, mines: count },
    deal: play.ownDeal,
    seed: null,
    layout: Array.from({ length: rows }, (_, row) => layout.slice(row * cols, (row + 1) * cols)),
    start: play.start && [play.start.row, play.start.col],
    origin: play.origin,
    seconds,
    paused: false,
    clicks: play.clicks,
    mines_undone: play.minesUndone,
    moves,
  });
}

/** @param {string} text */
const endOf = (text) => /"ended":"([^"]*)"/.exec(text)?.[1] ?? "now";

export class Documents {
  /** Whether all that was to be stored could be. */
  areSafe;
  /** What the kernel has been sent, and has yet to save. @type {Map<string, { text: string, number: number }>} */
  #sent = new Map();
  /** The game in play, as this page last stored it. @type {string | undefined} */
  #inPlay;
  #drawer;
  #send;

  /**
   * @param {string} records A name for the kernel's file of records.
   * @param {(document: string) => number} send Gives the number of its request.
   */
  constructor(records, send) {
    this.#drawer = new Drawer(`documents-1/${records}`, MOST_CHARACTERS);
    this.#send = send;
    this.areSafe = this.#drawer.set("trial", "");
    this.#drawer.delete("trial");
  }

  /** Hand in what other pages have left, oldest first. The kernel refuses what is damaged. */
  handInStrays() {
    const stored = [...this.#drawer.all()].sort(([, a], [, b]) => (endOf(a) < endOf(b) ? -1 : 1));
    for (const [name, text] of stored) {
      if (text !== this.#inPlay && !this.#sent.has(name)) this.#handIn(name, text);
    }
  }

  /**
   * A game has ended here, or Python has put another in its place.
   * @param {Game} play
   * @param {number} seconds
   */
  handIn(play, seconds) {
    const [name, text] = [isOver(play.status) ? play.game : IN_PLAY, documentOf(play, seconds)];
    this.dropInPlay();
    if (name !== IN_PLAY && this.#sent.has(name)) return; // its first ending stands
    this.areSafe &&= this.#drawer.set(name, text);
    this.#handIn(name, text);
  }

  /**
   * @param {Game} play It has moves that the kernel has not answered.
   * @param {number} seconds
   */
  keepInPlay(play, seconds) {
    this.#inPlay = documentOf(play, seconds);
    this.#drawer.set(IN_PLAY, this.#inPlay);
  }

  dropInPlay() {
    if (this.#inPlay) this.#forget(IN_PLAY, this.#inPlay);
    this.#inPlay = undefined;
  }

  /**
   * Forget all that the kernel has answered, but for the games that it could not yet save.
   * @param {number} answered
   * @param {string[]} held
   */
  settle(answered, held) {
    for (const [name, { text, number }] of this.#sent) {
      if (number > answered || held.includes(name)) continue;
      this.#sent.delete(name);
      this.#forget(name, text);
    }
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #handIn(name, text) {
    if (text.length > MOST_CHARACTERS) this.#forget(name, text);
    else this.#sent.set(name, { text, number: this.#send(text) });
  }

  /**
   * @param {string} name
   * @param {string} text Another page may have stored a later one under that name.
   */
  #forget(name, text) {
    if (this.#drawer.get(name) === text) this.#drawer.delete(name);
  }
}
