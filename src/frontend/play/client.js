/**
 * The browser's side of a game. What is `shown` is the kernel's last snapshot, with the
 * requests that it has yet to answer played on top. It touches no DOM.
 */

import { read, shouldRun } from "./clock.js";
import { Connection, newId } from "./connection.js";
import { layMines, packMines, unpackMines } from "./deal.js";
import { predict } from "./predict.js";
import { FLAG, isOver } from "./rules.js";
import { unpackShading } from "./shading.js";

/** @import { Action, Cell, Level, Request, Setup, Snapshot, Wish } from "../protocol.js" */
/** @import { Game, Shown } from "./predict.js" */

/** The kernel's clock is put right once it is this far behind. */
const DRIFT_SECONDS = 1;
/** After a first click has waited this long for its deal, further reveals are not taken. */
const BLIND_MS = 500;
const MOVES_ON = ["reveal", "chord", "restart", "retry", "choose", "continue"];
/** What makes each aid no longer wanted, if it is still waiting. @type {[Wish["type"], string[]][]} */
const OVERTAKEN_BY = [
  ["hint", ["hint", ...MOVES_ON]],
  ["undo", ["undo", "flag", ...MOVES_ON]],
  ["odds", ["odds"]],
];
const DROPPED =
  "Your last clicks were not played: the game had ended, or was changed from Python or another window.";

/** @typedef {Wish & { game?: string, seconds: number | null }} Timed */

/** @extends {Connection<Timed>} */
export class Client extends Connection {
  /** @type {Shown} */
  shown;

  /** The last snapshot, with this page's clock. @type {Shown} */
  #confirmed;
  /** The aids that wait for the kernel to be free. @type {Map<Wish["type"], Wish>} */
  #deferred = new Map();
  #send;
  #onChange;

  /**
   * @param {Setup} setup
   * @param {Snapshot} first
   * @param {(request: Request) => void} send
   * @param {() => void} onChange
   */
  constructor(setup, first, send, onChange, now = () => performance.now()) {
    super(now);
    this.setup = setup;
    this.#send = send;
    this.#onChange = onChange;
    this.shown = this.#confirmed = this.#unpack(first, undefined);
  }

  /** The error to show, if any. */
  get notice() {
    return this.shown.notice || (this.hasDropped ? DROPPED : "");
  }

  /** Whether the board takes moves. */
  get isLive() {
    const { play } = this.shown;
    return play !== undefined && !isOver(play.status) && !play.paused && !play.absent;
  }

  /**
   * @param {Action} type
   * @param {Cell} cell
   */
  move(type, { row, col }) {
    const { play, faces } = this.shown;
    if (!play || !this.isLive) return;
    const toggles = play.unplayed.filter(
      (m) => m.type === "flag" && m.row === row && m.col === col,
    );
    const isFlagged = (faces[row][col] === FLAG) !== (toggles.length % 2 === 1);
    if (type === "reveal" && isFlagged) return;
    // Someone who clicks on because nothing has opened does not mean to play blind.
    const deal = play.unplayed.find(({ id }) => id);
    if (type === "reveal" && deal && this.now() - deal.at > BLIND_MS) return;
    if (type !== "reveal" || play.dealt) return this.ask({ type, row, col });
    const mines = play.browserDeal && layMines(play.level, play.browserDeal, { row, col });
    this.ask({ type, row, col, id: newId(), ...(mines && { mines: packMines(mines) }) });
  }

  /** @param {"restart" | "retry"} type */
  start(type) {
    const { play } = this.shown;
    // A game that has yet to arrive must not be abandoned unseen.
    if (play?.absent) this.choose(null, play.deal);
    else this.ask({ type, id: newId() });
  }

  /**
   * @param {Level | null} level Null keeps the present one.
   * @param {string} deal
   */
  choose(level, deal) {
    const { play } = this.shown;
    const onShow = play?.absent ? play.level : null;
    this.ask({ type: "choose", id: newId(), level: level ?? onShow, deal });
  }

  /**
   * Ask for an aid once the kernel answers. A request cannot be taken back, and a player who
   * plays on meanwhile must not lose a move, or a best time, to help that never came.
   * @param {Wish} aid
   */
  askWhenFree(aid) {
    this.#deferred.set(aid.type, aid);
    if (this.awaits("ping")) this.#onChange();
    else this.ask({ type: "ping" });
  }

  /** Whether the odds are on, or have been asked for. */
  get wantsOdds() {
    return Boolean(this.shown.play?.odds) || this.#deferred.has("odds");
  }

  /** @param {Wish["type"][]} types */
  awaits(...types) {
    return super.awaits(...types) || types.some((type) => this.#deferred.has(type));
  }

  /**
   * Show a wish as granted, as far as that can be known here, and send it.
   * @param {Wish} wish
   */
  ask(wish) {
    const [{ play }, at] = [this.shown, this.now()];
    for (const [aid, causes] of OVERTAKEN_BY) {
      if (causes.includes(wish.type)) this.#deferred.delete(aid);
    }
    // To the hundredth, so that the time that is saved is the one that is shown.
    const seconds = play && !play.absent ? Math.round(100 * read(play.clock, at)) / 100 : null;
    const request = this.enqueue({ ...wish, game: play?.game, seconds }, at);
    this.shown = predict(this.shown, { ...request, at }, this.setup) ?? this.shown;
    this.#send(request); // first, so that a request which the redraw makes cannot overtake it
    this.#onChange();
  }

  /** @param {Snapshot} snapshot */
  receive(snapshot) {
    const { play } = snapshot.state;
    const done = this.takeAnswered(snapshot.state);
    const expected = done.reduce((s, r) => predict(s, r, this.setup) ?? s, this.#confirmed);
    this.shown = this.#confirmed = this.#unpack(snapshot, expected.play);
    for (const request of this.pending) {
      const after = predict(this.shown, request, this.setup);
      if (after) this.shown = after;
      else this.noteDropped(request.number);
    }
    this.#askDeferred(expected.play?.game !== play?.game);
    this.#onChange();

    this.keepUp();
    const { play: mine, replay } = this.shown;
    if (replay && !replay.verdict && !this.awaits("judge")) this.ask({ type: "judge" });
    if (!play || !mine || this.pending.length) return;
    const lag = read(mine.clock, this.now()) - play.seconds;
    // Another window has left, while this one is still watching.
    if (play.away && !mine.away) this.ask({ type: "seen", on: true });
    else if (lag > DRIFT_SECONDS && done.at(-1)?.type !== "clock") this.ask({ type: "clock" });
  }

  /** @param {boolean} wasReplaced Whether Python has put another game in this one's place. */
  #askDeferred(wasReplaced) {
    if (wasReplaced) this.#deferred.delete("undo");
    if (wasReplaced || !this.isLive) this.#deferred.delete("hint");
    if (this.awaits("ping")) return;
    for (const aid of [...this.#deferred.values()]) this.ask(aid);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Game | undefined} expected The game as this page had it at the same point.
   * @returns {Shown}
   */
  #unpack({ state: { play, ...state }, shading, mines }, expected) {
    const shown = { ...state, shading: unpackShading(shading), outdated: false };
    if (!play) return shown;
    const now = this.now();
    const same = expected?.game === play.game && !expected.absent ? expected : undefined;
    const away = expected?.away ?? play.away; // only this page knows whether it is in sight
    const running = shouldRun({ ...play, away });
    // The kernel hears of everything late, so of two running clocks the later is right.
    const keep = same && running && shouldRun(same) && read(same.clock, now) > play.seconds;
    const clock = keep ? same.clock : { seconds: play.seconds, since: running ? now : null };
    const { bits, origin = null } = mines.game === play.game ? mines : {};
    const known = same?.mines ?? (bits ? unpackMines(bits, play.level) : null);
    return { ...shown, play: { ...play, away, clock, mines: known, origin, unplayed: [] } };
  }
}
