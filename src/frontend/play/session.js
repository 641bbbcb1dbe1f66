/**
 * The game on a board, and the next. It is the kernel's log with the events that the kernel has
 * yet to answer on top, so with no kernel it is the whole game. session/session.py is Python's side.
 */

import { Backups } from "./backups.js";
import { Clock } from "./clock.js";
import { Connection, newId } from "./connection.js";
import { canLay, layMines, packMines } from "./deal.js";
import { nameOfLevel } from "./levels.js";
import { isSameEvent, Log, PYTHON } from "./log.js";
import { FLAG, isOver } from "./rules.js";

/** @import { Action, Cell, Event, Header, Kind, Level, Channel, Request, Setup, Snapshot } from "../protocol.js" */

/** The kernel's clock is put right once it is this far behind. */
const DRIFT_SECONDS = 1;
/** After a first click has waited this long for its deal, further reveals are not taken. */
const BLIND_MS = 500;
const NO_DEAL =
  "Found no board that logic alone clears from this first cell. Try another cell, fewer mines, a squarer board or the opening deal.";

/**
 * JupyterLite leaves out each key whose value is None.
 * @param {Header} header
 * @returns {Header}
 */
function withNulls({ deal = null, seed = null, origin = null, ...rest }) {
  return { ...rest, deal, seed, origin };
}

/** @extends {Connection<Request>} */
export class Session extends Connection {
  /** @type {Log} */
  log;
  /** Counts the games that this page has shown. */
  gameNumber = 0;
  clock = new Clock();
  /** A model may never have a view, so it is out of sight until one says otherwise. */
  isInSight = false;
  /** What has gone wrong on this page, until the player next does anything. */
  ownNotice = "";
  /** @type {Backups | undefined} */
  backups;
  #lastDate = 0;
  /** A long game's first events, parsed. @type {{ text?: string, events: Event[] }} */
  #earlier = { events: [] };

  /**
   * @param {Setup} setup
   * @param {Snapshot} first
   * @param {Channel} channel
   * @param {() => void} onChange
   */
  constructor(setup, first, channel, onChange) {
    super(channel, onChange);
    const { state } = first;
    this.setup = setup;
    this.chosenDeal = state.chosenDeal ?? null;
    this.restartRetries = state.restartRetries;
    if (setup.records) this.backups = new Backups(setup);
    this.log = new Log(withNulls(state.header), this.#eventsOf(first));
    if (state.outcome) this.log.takeOutcome(state.outcome);
    this.clock.set(state.seconds, false);
  }

  /** Whether this game's next reveal can be played only by Python. */
  get needsPython() {
    const { header, deal, mines } = this.log;
    if (deal) return !mines;
    const isSecret = !this.setup.instant && this.hasKernel;
    return isSecret || header.seed !== null || !canLay(header.level, header.deal ?? "");
  }

  /** @param {boolean} isCustom */
  dealFor(isCustom) {
    return this.chosenDeal ?? (isCustom ? this.setup.customDeal : this.setup.usualDeal);
  }

  /** @param {Level} level */
  isCustom(level) {
    return !nameOfLevel(level, this.setup.levels);
  }

  /** For a subclass: called after each event that this page adds. @param {Kind} _kind */
  onEventAdded(_kind) {}

  // Playing

  /**
   * @param {Action} action
   * @param {Cell} cell
   */
  move(action, { row, col }) {
    const { log } = this;
    const toggles = log.unplayed.filter(
      ([kind, , , , ...cell]) => kind === "flag" && String(cell) === String([row, col]),
    );
    const isFlagged = (log.faces[row][col] === FLAG) !== (toggles.length % 2 === 1);
    if (action === "reveal" && (isFlagged || this.#isBlind)) return;
    if (action !== "reveal" || log.deal) return this.add([action, row, col]);
    if (this.needsPython) return this.add(["deal", null, row, col], [action, row, col]);
    const mines = layMines(log.header.level, log.header.deal ?? "", { row, col });
    if (mines) return this.add(["deal", packMines(mines), row, col], [action, row, col]);
    this.ownNotice = NO_DEAL;
  }

  /**
   * Add events to the log, and send them. This is how all play reaches Python.
   * @param {...[Kind, ...detail: any[]]} kindsAndDetails
   */
  add(...kindsAndDetails) {
    const { log, page } = this;
    const after = log.latest.get(page) ?? 0;
    // To the hundredth, so that the time that is saved is the one that was shown.
    const seconds = Math.round(100 * this.clock.seconds) / 100;
    const events = kindsAndDetails.map(([kind, ...detail]) => {
      this.#lastDate = Math.max(1000 * Date.now(), this.#lastDate + 1);
      return /** @type {Event} */ ([kind, seconds, this.#lastDate, page, ...detail]);
    });
    for (const event of events) log.add(event);
    const [kind] = events[events.length - 1];
    const unasked = kind === "aid" || kind === "clock";
    // Python may have moved meanwhile. With the whole log, it can keep the result that was shown.
    const whole = isOver(log.status) ? this.#wholeText(log) : undefined;
    const request = this.#sendPlay(log, whole ?? log.text(events), whole ? null : after, unasked);
    Object.assign(request, { events });
    this.#runClock();
    this.onEventAdded(kind);
  }

  /** @param {boolean} isInSight */
  setInSight(isInSight) {
    if (this.clock.isRunning) this.add(["clock"]);
    this.isInSight = isInSight;
    this.#runClock();
    this.#sendBackups();
    this.send({ type: "set", name: "inSight", on: isInSight }, true);
  }

  // One game after another

  /**
   * @param {"deal" | "retry"} how
   * @param {Level} level
   * @param {boolean} abandons If not, this game is left to be continued.
   */
  start(how, level, abandons) {
    const { header: old, deal, status, retryDeal } = this.log;
    // A board that has lost its kernel must not abandon a game that another board plays on.
    if (abandons && this.hasKernel && deal && !isOver(status)) this.add(["abandon"]);
    else if (this.clock.isRunning) this.add(["clock"]);
    this.#sendWhole(this.log);
    this.#sendBackups(); // a best time must beat the games that are waiting
    const id = newId();
    const [replaces, mines] = [old.id, how === "retry" ? retryDeal[4] : null];
    this.send({ type: "start", how, id, replaces, level, deal: this.chosenDeal, mines });
    if (how === "retry") {
      this.show(new Log({ ...old, id, source: how, deal: null, seed: null }, [retryDeal]));
      return;
    }
    const seed = this.setup.seeded && this.hasKernel ? "" : null;
    const dealt = { id, level, source: how, deal: this.dealFor(this.isCustom(level)), seed };
    this.restartRetries = false;
    this.show(new Log({ ...old, ...dealt, origin: null }));
  }

  /**
   * Put another game on the board.
   * @param {Log} log
   */
  show(log, seconds = log.seconds) {
    this.log = log;
    this.gameNumber++;
    this.clock.set(seconds, false);
    this.#runClock();
  }

  // Following the kernel

  /** @param {Snapshot} snapshot */
  receive(snapshot) {
    const { state } = snapshot;
    const done = this.takeAnswered(state);
    const events = this.#eventsOf(snapshot);
    if (!events) this.poll();
    else if (!this.#hasStartedAnother(state.header.id)) this.#follow(snapshot, events);
    this.backups?.dropSaved(state.answered[this.page] ?? 0, state.unsaved);
    this.syncIfBehind();
    if (this.pending.length || !this.isInSight) return;
    const hasSentClock = done.some(
      (each) => each.type === "play" && each.events?.[0][0] === "clock",
    );
    const isBehind = this.clock.seconds - state.seconds > DRIFT_SECONDS;
    // Another window has left, while this one is still watching.
    if (!state.inSight) this.send({ type: "set", name: "inSight", on: true }, true);
    else if (isBehind && this.clock.isRunning && !hasSentClock) this.add(["clock"]);
  }

  /** A game's time counts only if one page has shown it from first to last. */
  noteIfContinued() {
    const { latest, status, aids } = this.log;
    const isOthers = [...latest.keys()].some((by) => by !== PYTHON && by !== this.page);
    const began = this.log.moves.find(({ action }) => action !== "flag")?.by ?? this.log.deal?.[3];
    const isContinued = status === "playing" && isOthers && began !== this.page;
    if (isContinued && this.isInSight && !aids.has("continued")) this.add(["aid", "continued"]);
  }

  /**
   * Whether the kernel will leave its game for one that this page has started.
   * @param {string} id
   */
  #hasStartedAnother(id) {
    return this.pending.some(
      (request) => request.type === "start" && request.how !== "open" && request.replaces === id,
    );
  }

  /**
   * Show the kernel's game.
   * @param {Snapshot} snapshot
   * @param {Event[]} events
   */
  #follow({ state }, events) {
    const [old, header] = [this.log, withNulls(state.header)];
    const deal = events.find(([kind]) => kind === "deal");
    const isRivalDeal =
      old.deal && deal && String(old.deal.slice(2, 4)) !== String(deal.slice(2, 4));
    const isSameGame = header.id === old.header.id && !isRivalDeal;
    const unheard = this.pending.flatMap((request) =>
      request.type === "play" && isSameGame && request.game === header.id ? request : [],
    );
    // An ending that was shown stands, until the kernel has heard of it.
    if (unheard.some(({ after }) => after === null)) return;
    const log = this.#logOf(header, events, isSameGame && !state.outcome ? old : undefined);
    if (state.outcome) log.takeOutcome(state.outcome);
    for (const event of unheard.flatMap((request) => request.events ?? [])) {
      if (log.isNew(event)) log.add(event);
    }
    if (unheard.length && isOver(log.status)) this.#sendWhole(log);
    this.chosenDeal = state.chosenDeal ?? null;
    this.restartRetries = state.restartRetries;
    if (isSameGame) {
      this.log = log;
      // The kernel hears of everything late, so of two readings the later is right.
      this.#runClock(this.pending.length ? 0 : state.seconds);
    } else {
      this.#sendWhole(old); // its last moves still belong to it
      this.show(log, state.seconds);
    }
  }

  /**
   * The log with these events. Playing them all again would be slow, so `known` goes on if it can.
   * @param {Header} header
   * @param {Event[]} events
   * @param {Log} [known]
   */
  #logOf(header, events, known) {
    const isAwaited = (/** @type {Event} */ event) =>
      this.pending.some((request) => request.type === "play" && request.events?.includes(event));
    const fits = known?.events.every((event, place) =>
      place < events.length ? isSameEvent(event, events[place]) : isAwaited(event),
    );
    if (!known || !fits) return new Log(header, events);
    known.header = header;
    for (const event of events.slice(known.events.length)) known.add(event);
    return known;
  }

  /**
   * Undefined if the earlier events were lost on their way.
   * @param {Snapshot} snapshot
   * @returns {Event[] | undefined}
   */
  #eventsOf({ state, earlier }) {
    if (!state.earlier) return JSON.parse(state.events);
    if (earlier.id !== state.header.id || earlier.length !== state.earlier) return undefined;
    if (earlier.events !== this.#earlier.text)
      this.#earlier = { text: earlier.events, events: JSON.parse(earlier.events ?? "") };
    return this.#earlier.events.concat(JSON.parse(state.events));
  }

  /** Someone who clicks on because nothing has opened does not mean to play blind. */
  get #isBlind() {
    const { deal, unplayed, status } = this.log;
    const isAwaited = deal?.[3] === this.page && unplayed.length && status === "ready";
    return Boolean(isAwaited) && Date.now() - (deal?.[2] ?? 0) / 1000 > BLIND_MS;
  }

  /** Within a game in play, the clock never goes back. */
  #runClock(atLeast = 0) {
    const { status, seconds, isPaused } = this.log;
    if (status !== "playing") return this.clock.set(seconds, false);
    this.clock.set(Math.max(this.clock.seconds, seconds, atLeast), this.isInSight && !isPaused);
  }

  // Losing nothing

  /**
   * The whole log, if this page has played in it and the kernel takes it.
   * @param {Log} log
   */
  #wholeText(log) {
    const text = this.backups && log.mines && log.latest.has(this.page) ? log.text() : "";
    return text && text.length <= this.setup.longestLog ? text : undefined;
  }

  /** @param {Log} log */
  #sendWhole(log) {
    const text = this.#wholeText(log);
    if (text) this.#sendPlay(log, text, null, true);
  }

  /**
   * @param {Log} log
   * @param {string} text The whole log, or only this page's newest events.
   * @param {number | null} after The date of its event before those, or null for a whole log.
   * @param {boolean} unasked
   */
  #sendPlay(log, text, after, unasked) {
    const request = this.send({ type: "play", game: log.header.id, log: text, after }, unasked);
    const [, , firstDate] = log.events.find(([, , , by]) => by === this.page) ?? [];
    if (log.mines) this.backups?.keep(`${firstDate}-${log.header.id}`, log.text(), request.number);
    return request;
  }

  #sendBackups() {
    if (!this.hasKernel) return;
    this.backups?.sendOthers((log) => this.send({ type: "play", log, after: null }, true).number);
  }
}
