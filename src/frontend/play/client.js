/** A board without its DOM: the session, and all that is shown around the game. */

import { canLay } from "./deal.js";
import { linkTo } from "./link.js";
import { Replay } from "./replay.js";
import { COVERED, FLAG, isOver } from "./rules.js";
import { SavedPage } from "./saved-page.js";
import { Scoreboard } from "./scoreboard.js";
import { Session } from "./session.js";
import { unpackShading } from "./shading.js";

/** @import { Action, Cell, Hint, Kind, Level, Channel, Marks, PackedShading, Question, Scores, Setup, Snapshot } from "../protocol.js" */
/** @typedef {Client["shown"]} Shown */

export class Client extends Session {
  /** Of the game that has ended, or of the win that a page was saved from. @type {Replay | undefined} */
  replay;
  /** The saved game that the player has asked for. @type {string | undefined} */
  wanted;
  /** @type {Hint | undefined} */
  #hint;
  /** Names the game and the ending that `replay` was made for. */
  #replayKey = "";
  #isWatching = false;
  /** Whether the verdict on this loss has been asked for. */
  #isJudged = false;
  #switches;
  #snapshot;

  /**
   * @param {Setup} setup
   * @param {Snapshot} first
   * @param {Channel} channel
   * @param {() => void} onChange
   */
  constructor(setup, first, channel, onChange) {
    super(setup, first, channel, onChange);
    this.#snapshot = first;
    // With no kernel, nothing could switch off the odds that were saved with a notebook.
    this.#switches = { flagMode: first.state.flagMode, odds: first.state.odds && this.hasKernel };
    this.scoreboard = new Scoreboard(this.hasKernel);
    if (setup.isSavedPage) this.savedPage = new SavedPage(this);
    this.#followEnding();
    this.shown = this.#describe();
  }

  /** Whether the game cannot go on, as it needs a kernel and there is none. */
  get isStuck() {
    return !this.hasKernel && !isOver(this.log.status) && this.needsPython;
  }

  /** Whether the board takes moves. */
  get isLive() {
    return !(isOver(this.log.status) || this.log.isPaused || this.#hasBot || this.isStuck);
  }

  /** No new game starts while a bot keeps the kernel busy, as that bot would play on unseen. */
  get mayStart() {
    return !this.#hasBot || !this.pending.length;
  }

  get mayUndo() {
    return this.log.canUndo && !this.log.isPaused && !this.#hasBot && !this.isStuck;
  }

  /** Whether bad luck could be ruled out on this level. */
  get mayDealNoGuess() {
    const { deal, level } = this.log.header;
    return Boolean(deal) && deal !== "no-guess" && canLay(level, "no-guess");
  }

  /** The game to continue, until the player's first move on this board. */
  get offer() {
    if (this.#hasBot || this.log.isByHand) return undefined;
    if (!this.hasKernel) return this.savedPage?.offer;
    return this.scoreboard.scores?.offers.find(({ id }) => id !== this.log.header.id);
  }

  /** Null if there is none, and undefined while that is not known. */
  get best() {
    return this.scoreboard.best(this.log, this.#dealForBestTimes);
  }

  /** A friend's time on this board. */
  get challenge() {
    return this.restartRetries ? this.savedPage?.challenge : undefined;
  }

  /** The address at which a friend can play the board that was just won, if there is one. */
  get link() {
    const { status, aids } = this.log;
    const wasAided = aids.has("undo") || aids.has("retry");
    return this.savedPage && status === "won" ? linkTo(this.log, wasAided) : "";
  }

  /** Which game the board is replaying, if any. */
  get reviewed() {
    if (!this.replay?.isOpen) return undefined;
    return this.#isWatching ? "win" : "own";
  }

  // What the player does

  /**
   * @param {Action} action
   * @param {Cell} cell
   */
  move(action, cell) {
    if (!this.isLive) return;
    this.#act(() => {
      if (!this.isInSight) super.setInSight(true); // whatever the host has said
      super.move(action, cell);
    });
  }

  undo() {
    if (this.mayUndo) this.#act(() => this.add(["undo"]));
  }

  /** @param {boolean} on */
  pause(on) {
    this.#act(() => this.add([on ? "pause" : "resume"]));
  }

  /**
   * @param {"flagMode" | "odds"} name
   * @param {boolean} on
   */
  switch(name, on) {
    this.#act(() => {
      this.#switches[name] = on;
      this.send({ type: "set", name, on });
    });
  }

  restart() {
    if (this.savedPage && this.log.events.length === 1) return; // it is still the first try
    this.#start(
      this.restartRetries && !this.isStuck ? "retry" : "deal",
      this.log.header.level,
      true,
    );
  }

  retry() {
    this.#start("retry", this.log.header.level, true);
  }

  /**
   * Leave this game, to be continued, for one on another level or deal.
   * @param {{ level?: Level, deal?: string }} choice
   */
  choose({ level, deal }) {
    if (!this.mayStart) return;
    this.chosenDeal = deal ?? this.chosenDeal;
    const retries = this.restartRetries && !level && !this.isStuck;
    this.#start(retries ? "retry" : "deal", level ?? this.log.header.level, false);
  }

  /** Leave a game that is stuck for the nearest one that is not. */
  startWithoutPython() {
    this.choose(canLay(this.log.header.level, this.shown.deal) ? {} : { deal: "opening" });
  }

  /**
   * Continue or review a saved game. A request cannot be taken back, so this one waits until the
   * kernel is free, and lapses if the player has played on meanwhile.
   * @param {string} id
   */
  async open(id) {
    if (this.savedPage) return this.#act(() => this.savedPage?.continueLeft());
    if (!this.mayStart) return;
    this.#act(() => (this.wanted = id));
    await this.answerTo({ type: "sync" });
    if (this.wanted !== id) return;
    const { id: replaces, level } = this.log.header;
    if (this.clock.isRunning) this.add(["clock"]);
    await this.answerTo({ type: "start", how: "open", id, replaces, level, deal: null });
    this.wanted = undefined;
    this.review(this.log.header.id === id ? "own" : undefined);
  }

  /** @param {Cell | null} cell */
  async askHint(cell) {
    if (!this.isLive) return;
    const { gameNumber } = this;
    const hint = await this.askAbout({ type: "hint", cell: cell && [cell.row, cell.col] });
    if (hint && gameNumber === this.gameNumber) this.#hint = hint;
    this.#update();
  }

  /** @param {Question} question */
  askAbout(question) {
    queueMicrotask(this.onChange); // to show the wait
    return this.answerTo({ ...question, game: this.log.header.id }, question.type === "verdict");
  }

  /** @param {"own" | "win" | undefined} which */
  review(which) {
    this.replay?.close();
    const win = this.savedPage?.win;
    this.#isWatching = which === "win";
    if (win) this.replay = this.#replayOf(this.#isWatching ? win : this.log);
    if (which) this.replay?.open();
    if (which === "win") this.replay?.play();
    this.#update();
  }

  /** Another notebook may have been played meanwhile. */
  refreshScores() {
    this.send({ type: "set", name: "inSight", on: true }, true);
  }

  clearRecords() {
    this.backups?.clear();
    this.#act(() => this.send({ type: "clear" }));
  }

  /** @param {boolean} isInSight */
  setInSight(isInSight) {
    super.setInSight(isInSight);
    if (!isInSight && this.replay?.isPlaying) this.replay.pause();
    this.#update();
  }

  // What the kernel says

  /** @param {Snapshot} snapshot */
  receive(snapshot) {
    const hadBot = this.#hasBot;
    this.#snapshot = snapshot;
    super.receive(snapshot);
    this.#switches = { flagMode: snapshot.state.flagMode, odds: snapshot.state.odds };
    for (const request of this.pending) {
      if (request.type === "start") this.#switches.flagMode = false;
      if (request.type === "set" && request.name !== "inSight")
        this.#switches[request.name] = request.on;
    }
    if (this.#hasBot && !hadBot) this.sync(); // an answer shows that it can hear a restart
    this.#update();
  }

  /** @param {Scores} scores */
  receiveScores(scores) {
    this.scoreboard.receive(scores);
    this.#update();
  }

  noteGone() {
    super.noteGone();
    queueMicrotask(this.#update);
  }

  /** @param {Kind} kind */
  onEventAdded(kind) {
    const hasEnded = isOver(this.log.status) && (kind === "reveal" || kind === "chord");
    if (hasEnded)
      this.scoreboard.noteEnding(this.log, this.#dealForBestTimes, this.challenge?.seconds);
    this.savedPage?.keep();
  }

  get #hasBot() {
    const { bot, header } = this.#snapshot.state;
    return bot && this.hasKernel && header.id === this.log.header.id;
  }

  get #deal() {
    return this.dealFor(this.isCustom(this.log.header.level));
  }

  get #dealForBestTimes() {
    return this.restartRetries && this.kernel === "none" ? null : this.#deal;
  }

  /** @param {() => unknown} action */
  #act(action) {
    this.ownNotice = "";
    this.wanted = undefined;
    action();
    this.#update();
  }

  /**
   * @param {"deal" | "retry"} how
   * @param {Level} level
   * @param {boolean} abandons
   */
  #start(how, level, abandons) {
    if (!this.mayStart) return;
    this.#act(() => {
      const { log, savedPage } = this;
      this.start(how, level, abandons);
      if (savedPage && !abandons && log.status === "playing") savedPage.left = log.text();
      this.#switches.flagMode = false;
      this.savedPage?.keep();
    });
  }

  #update = () => {
    this.noteIfContinued();
    this.#followEnding();
    this.shown = this.#describe();
    this.onChange();
  };

  /** @param {import("./log.js").Log} log */
  #replayOf(log) {
    return new Replay(log, (question) => this.askAbout(question), this.#update);
  }

  /** Each ending has a replay. After a loss, its verdict is told without being asked. */
  #followEnding() {
    const { status, moves } = this.log;
    const key = `${this.gameNumber} ${isOver(status) && moves.at(-1)?.when}`;
    if (key !== this.#replayKey) {
      this.#replayKey = key;
      this.#hint = undefined;
      this.#isJudged = false;
      this.replay?.close();
      this.replay = isOver(status) ? this.#replayOf(this.log) : undefined;
    }
    if (status !== "lost" || this.#isJudged || !this.isInSight || this.#hasBot) return;
    this.#isJudged = true;
    this.replay?.judge();
  }

  /** The hint and the shading that are on show. Each is logged as an aid once it is seen. */
  #aids() {
    const { log } = this;
    const { state, shading: sent } = this.#snapshot;
    const isThisGame = this.hasKernel && state.header.id === log.header.id && !isOver(log.status);
    /** @type {PackedShading} */
    const packed = isThisGame && state.odds === this.#switches.odds ? sent : {};
    const isNeeded = this.#hint || packed.about;
    const position = isNeeded ? log.faces.join("").replaceAll(FLAG, COVERED) : "";
    if (this.#hint?.about !== position) this.#hint = undefined;
    const outdated = Boolean(packed.about) && packed.about !== position;
    const shading = outdated && !log.aids.has("odds") ? null : unpackShading(packed);
    const seen = [this.#hint?.isAid && "hint", shading && log.deal && "odds"];
    for (const aid of this.isInSight && !log.isPaused ? seen : []) {
      if (aid && !log.aids.has(aid)) this.add(["aid", aid]);
    }
    const advice = this.#hint?.text ?? (outdated ? "" : (packed.text ?? ""));
    return { marks: /** @type {Marks} */ (this.#hint?.marks ?? {}), shading, outdated, advice };
  }

  /** All that the views draw, as a value that later changes leave alone. */
  #describe() {
    const aids = this.#aids();
    const { log, hasKernel } = this;
    const { state } = this.#snapshot;
    const isOurs = this.kernel !== "none" && state.header.id === log.header.id;
    const trouble = isOver(log.status) && this.scoreboard.scores?.trouble;
    const notices = isOurs ? [state.notice, state.overlayFailure, trouble] : [];
    return {
      ...aids,
      gameNumber: this.gameNumber,
      level: log.header.level,
      deal: this.#deal,
      faces: log.faces,
      status: log.status,
      seconds: log.seconds,
      start: log.status === "ready" && !log.unplayed.length ? log.start : null,
      unplayed: [...log.unplayed],
      paused: log.isPaused,
      canUndo: log.canUndo,
      hasPythonMoves: log.aids.has("python"),
      bot: this.#hasBot,
      flagMode: this.#switches.flagMode,
      odds: this.#switches.odds && hasKernel,
      result: isOver(log.status) ? this.scoreboard.resultOf(log) : null,
      verdict: (log.status === "lost" && this.replay?.verdict) || null,
      notice: notices.filter(Boolean).join("\n") || this.ownNotice,
    };
  }
}
