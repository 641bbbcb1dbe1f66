/**
 * The browser's side of a game. What is `shown` is the kernel's last snapshot, with the
 * requests that it has yet to answer played on top. With no kernel, that is the whole game.
 * It touches no DOM.
 */

import { clockFor, read } from "./clock.js";
import { Connection, newId } from "./connection.js";
import { canLay, layMines, packMines, unpackMines } from "./deal.js";
import { Documents } from "./documents.js";
import { OwnTimes } from "./own-times.js";
import { predict } from "./predict.js";
import { FLAG, isOver } from "./rules.js";
import { unpackShading } from "./shading.js";

/** @import { Action, Cell, Level, Link, Request, Setup, Snapshot, Wish } from "../protocol.js" */
/** @import { Game, Shown } from "./predict.js" */

/** The kernel's clock is put right once it is this far behind. */
const DRIFT_SECONDS = 1;
/** After a first click has waited this long for its deal, further reveals are not taken. */
const BLIND_MS = 500;
const STARTS = ["restart", "retry", "choose", "continue"];
const MOVES_ON = ["reveal", "chord", ...STARTS];
/** What makes each wish no longer wanted, if it is still waiting. @type {[Wish["type"], string[]][]} */
const OVERTAKEN_BY = [
  ["hint", ["hint", ...MOVES_ON]],
  ["undo", ["undo", "flag", ...MOVES_ON]],
  ["review", ["review", "undo", ...STARTS]],
  ["odds", ["odds"]],
];
const NO_DEAL =
  "Found no board that logic alone clears from this first cell. Try another cell, fewer mines, a squarer board or the opening deal.";

/**
 * Whether this game's next reveal can be played only by Python.
 * @param {Game} play
 */
function needsPython({ absent, dealt, mines, instant, seeded, level, ownDeal }) {
  return absent || (dealt ? !mines : !instant || seeded || !canLay(level, ownDeal ?? ""));
}

/** @extends {Connection<Request>} */
export class Client extends Connection {
  /** @type {Shown} */
  shown;
  /** @type {import("./clock.js").Clock} */
  clock = { game: undefined, seconds: 0, since: null };

  /** The wishes that wait for the kernel to be free. @type {Map<Wish["type"], Wish>} */
  #deferred = new Map();
  /** This page's own, until the player next asks for anything. */
  #notice = "";
  #documents;
  #ownTimes;

  /**
   * @param {Setup} setup
   * @param {Snapshot} first
   * @param {Link} link
   * @param {() => void} onChange
   */
  constructor(setup, first, link, onChange) {
    super(link, onChange);
    this.setup = setup;
    this.#ownTimes = new OwnTimes(setup.toBeat);
    const handIn = (/** @type {string} */ document) =>
      this.#request({ type: "handIn", document }).number;
    this.#documents = setup.records && this.hasKernel ? new Documents(setup.records, handIn) : null;
    // A model may never have a view, so it is out of sight until one says otherwise.
    this.shown = this.#unpack(first, true);
    this.#settle();
  }

  /** What has gone wrong, if anything. */
  get notice() {
    return this.shown.notice || this.#notice;
  }

  /** Whether the games played here are stored in the browser until a kernel has them. */
  get keepsGames() {
    return Boolean(this.#documents?.areSafe);
  }

  /** Whether the game cannot go on, as it needs a kernel and there is none. */
  get isStuck() {
    const { play } = this.shown;
    return play !== undefined && !this.hasKernel && !isOver(play.status) && needsPython(play);
  }

  /** Whether the board takes moves. */
  get isLive() {
    const { play } = this.shown;
    if (!play || isOver(play.status)) return false;
    return !(play.paused || play.absent || play.bot || this.isStuck);
  }

  /** Whether a new game may be started. A bot that keeps the kernel busy would play on unseen. */
  get mayStart() {
    return !this.shown.play?.bot || !this.pending.length;
  }

  get mayUndo() {
    const { play } = this.shown;
    return Boolean(play?.canUndo && !play.paused && !play.bot);
  }

  /** The game that can be continued, while this one has not begun. */
  get offer() {
    const { play, scores } = this.shown;
    const isFree = play?.status === "ready" && !play.unplayed.length && !play.bot;
    return (isFree && this.hasKernel && scores?.offer) || null;
  }

  /** Whether the odds are on, or have been asked for. */
  get wantsOdds() {
    return Boolean(this.shown.play?.odds) || this.#deferred.has("odds");
  }

  /** The clock's reading, to the hundredth, so that the time that is saved is the one shown. */
  get seconds() {
    return Math.round(100 * read(this.clock, performance.now())) / 100;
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
    if (type === "reveal" && deal && performance.now() - deal.at > BLIND_MS) return;
    const move = { type, row, col, when: new Date().toISOString() };
    if (type !== "reveal" || play.dealt) return this.ask(move);
    if (needsPython(play)) return this.ask({ ...move, id: newId() });
    const mines = layMines(play.level, play.ownDeal ?? "", { row, col });
    if (mines) return this.ask({ ...move, id: newId(), mines: packMines(mines) });
    this.#notice = NO_DEAL;
    this.onChange();
  }

  /**
   * Start a game.
   * @param {"restart" | "retry" | "choose"} type Only `choose` leaves this game to be continued.
   * @param {{ level?: Level, deal?: string }} changes
   */
  start(type, { level, deal } = {}) {
    const { play } = this.shown;
    if (!play || !this.mayStart) return;
    const game = { id: newId(), level: level ?? play.level, deal: deal ?? play.deal };
    // A game that has yet to arrive must not be abandoned unseen.
    if (play.absent) this.ask({ type: "choose", ...game });
    else
      this.ask({ type: play.restartRetries && !level && !this.isStuck ? "retry" : type, ...game });
  }

  continueOffer() {
    const [{ offer }, { play }] = [this, this.shown];
    if (offer && play)
      this.ask({ type: "continue", id: offer.id, level: offer.level, deal: play.deal });
  }

  /** Leave a game that is stuck for the nearest one that is not. */
  startWithoutPython() {
    const { play } = this.shown;
    if (play) this.start("choose", canLay(play.level, play.deal) ? {} : { deal: "opening" });
  }

  /**
   * Ask once the kernel answers. A request cannot be taken back, and a player who plays on
   * meanwhile must not lose a move, or a best time, to help that never came.
   * @param {Wish} wish
   */
  askWhenFree(wish) {
    if (!this.hasKernel) return;
    this.#deferred.set(wish.type, wish);
    if (this.awaits("ping")) this.onChange();
    else this.ask({ type: "ping" });
  }

  /** @param {Wish["type"][]} types */
  awaits(...types) {
    return super.awaits(...types) || types.some((type) => this.#deferred.has(type));
  }

  /**
   * Send a wish, and show it as granted as far as that can be known here.
   * @param {Wish} wish
   */
  ask(wish) {
    for (const [waiting, causes] of OVERTAKEN_BY) {
      if (causes.includes(wish.type)) this.#deferred.delete(waiting);
    }
    if (STARTS.includes(wish.type)) this.forgive();
    if (["restart", "retry"].includes(wish.type)) this.#documents?.dropInPlay();
    // A best time must beat the games that are waiting, and Clear must not leave them behind.
    const needsAllGames = "id" in wish || ["seen", "clearRecords"].includes(wish.type);
    if (needsAllGames && this.hasKernel) this.#documents?.handInStrays();
    const [was, request] = [this.shown.play, this.#request(wish)];
    if (!request.unasked) this.#notice = "";
    this.shown = predict(this.shown, request, this.#dealing) ?? this.shown;
    this.#settle(was);
    const { play } = this.shown;
    if (play?.isAhead && play.status === "playing") this.#documents?.keepInPlay(play, this.seconds);
    this.onChange();
  }

  /** @param {Snapshot} snapshot */
  receive(snapshot) {
    const [was, seconds, hadDropped] = [this.shown.play, this.seconds, this.hasDropped];
    const done = this.takeAnswered(snapshot.state);
    this.shown = this.#unpack(snapshot, was?.away ?? true);
    const kernels = this.shown.play;
    for (const request of this.pending) {
      const after = predict(this.shown, request, this.#dealing);
      if (after) this.shown = after;
      else if (!request.unasked) this.noteDropped(request.number);
    }
    if (this.hasDropped && !hadDropped) this.#notice = this.#whyDropped(kernels);
    const wasReplaced = was?.game !== this.shown.play?.game;
    this.#documents?.settle(snapshot.state.answered[this.page] ?? 0, snapshot.state.held ?? []);
    if (!this.pending.length) this.#documents?.dropInPlay();
    if (wasReplaced && was?.isAhead && was.status === "playing")
      this.#documents?.handIn(was, seconds);
    this.#settle(was);
    this.#askDeferred(wasReplaced);
    this.onChange();
    this.#followUp(snapshot, was, done.at(-1)?.type);
  }

  noteGone() {
    super.noteGone();
    this.#deferred.clear();
    const { play } = this.shown;
    if (play) this.shown = { ...this.shown, play: { ...play, bot: false } };
  }

  get #dealing() {
    return this.hasKernel ? this.setup : { instant: true, seeded: false };
  }

  /** @param {Wish} wish */
  #request(wish) {
    const { play } = this.shown;
    const seconds = play && !play.absent ? this.seconds : null;
    return this.send({ ...wish, game: play?.game, takeovers: play?.takeovers, seconds });
  }

  /**
   * Bring all that this page keeps into line with what is now shown.
   * @param {Game} [was]
   */
  #settle(was) {
    const { play, shading, outdated } = this.shown;
    if (!play) return;
    this.clock = clockFor(this.clock, play, !this.pending.length);
    const hasEnded = play.isAhead && isOver(play.status) && !isOver(was?.status);
    if (hasEnded) this.#documents?.handIn(play, play.seconds);
    if (this.kernel === "none") this.#keepScore(play, Boolean(hasEnded));
    if (!shading || isOver(play.status)) return;
    // Shading aids a game once the player has seen it tell of the board.
    const wasSeen = play.aids.includes("odds");
    if (outdated && !(wasSeen && this.hasKernel)) this.shown = { ...this.shown, shading: null };
    else if (!wasSeen && play.dealt && this.isLive && !play.away) {
      const request = this.#request({ type: "sawShading" });
      this.shown = predict(this.shown, request, this.#dealing) ?? this.shown;
    }
  }

  /**
   * @param {Game} play
   * @param {boolean} hasEnded
   */
  #keepScore(play, hasEnded) {
    const result = hasEnded ? this.#ownTimes.resultOf(play) : play.result;
    const last = this.shown.scores?.last ?? null;
    const scores = { best: this.#ownTimes.best(play), last, offer: null, stats: null };
    this.shown = { ...this.shown, play: { ...play, result }, scores };
  }

  /** @param {Game | undefined} play As the kernel has it. */
  #whyDropped(play) {
    const who = play?.changedBy === "" ? "Python" : "another window";
    const isOwn = !play || [null, this.page].includes(play.changedBy);
    return `Your last clicks were not played${isOwn ? "" : `: ${who} had changed the game`}.`;
  }

  /** @param {boolean} wasReplaced Whether another game has been put in this one's place. */
  #askDeferred(wasReplaced) {
    if (wasReplaced) this.#deferred.delete("undo");
    if (wasReplaced || !this.isLive) this.#deferred.delete("hint");
    if (wasReplaced || !isOver(this.shown.play?.status)) this.#deferred.delete("review");
    if (this.awaits("ping")) return;
    for (const wish of [...this.#deferred.values()]) this.ask(wish);
  }

  /**
   * Ask for whatever a snapshot shows to be needed.
   * @param {Snapshot} snapshot
   * @param {Game | undefined} was
   * @param {Wish["type"] | undefined} answered The last request that it answered.
   */
  #followUp({ state: { play: kernels }, mines }, was, answered) {
    this.keepUp();
    const { play, replay } = this.shown;
    if (replay && !replay.verdict && !this.awaits("judge")) this.ask({ type: "judge" });
    if (!kernels || !play || play.away) return;
    if (kernels.dealt && mines.game !== kernels.game) this.poll(); // the layout was lost
    if (this.pending.length) return;
    const isBehind = this.seconds - kernels.seconds > DRIFT_SECONDS && answered !== "clock";
    // Another window has left, while this one is still watching.
    if (kernels.away) this.ask({ type: "seen", on: true });
    // With a bot, the answer tells whether the kernel can hear a restart.
    else if (isBehind || (play.bot && !was?.bot)) this.ask({ type: "clock" });
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} away Only this page knows whether it is in sight.
   * @returns {Shown}
   */
  #unpack({ state: { play, ...state }, shading, mines: layout }, away) {
    const shown = { ...state, shading: unpackShading(shading), outdated: false };
    if (!play) return shown;
    const { bits, origin = null, moves = [] } = layout.game === play.game ? layout : {};
    const mines = bits ? unpackMines(bits, play.level) : null;
    const game = { ...play, away, mines, origin, moves: [...moves, ...play.moves], unplayed: [] };
    if (this.kernel !== "none") return { ...shown, play: game };
    // Saved state holds its author's scores, and switches that nothing could now undo.
    const off = { bot: false, stats: false, odds: false, advice: "", result: null };
    return { ...shown, notice: "", scores: undefined, play: { ...game, ...off } };
  }
}
