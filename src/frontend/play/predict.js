/** What the kernel will make of a request. widget/controller.py is its side, and has the last word. */

import { read, shouldRun } from "./clock.js";
import { unpackMines } from "./deal.js";
import { COVERED, FLAG, isOver, play as playMove } from "./rules.js";

/** @import { Level, Move, Play, Request, Setup, State } from "../protocol.js" */

/**
 * @typedef {object} Ahead What the browser knows of a game beyond the kernel's `Play`.
 * @property {import("./clock.js").Clock} clock
 * @property {import("./rules.js").Mines | null} mines
 * @property {string[] | null} origin The position that it began from.
 * @property {(Move & { at: number })[]} unplayed Moves whose outcome only the kernel knows.
 * @property {boolean} [absent] True until the kernel sends a game that is being continued.
 *
 * @typedef {Play & Ahead} Game
 *
 * @typedef {Omit<State, "play"> & {
 *   play?: Game, shading: import("./shading.js").Shading | null, outdated: boolean
 * }} Shown `outdated` says that the shading is of an earlier position.
 *
 * @typedef {Shown & { play: Game }} Playing
 * @typedef {Request & { at: number }} Pending `at` is when it was made, by `performance.now()`.
 */

/**
 * What is shown after a request, or undefined if the kernel will refuse it.
 * @param {Shown} shown
 * @param {Pending} request
 * @param {Setup} setup
 * @returns {Shown | undefined}
 */
export function predict(shown, request, setup) {
  const { play } = shown;
  if (!play) return shown;
  const before = { ...shown, play };
  const after =
    afterSetting(before, request) ??
    (request.game === play.game ? afterPlay(before, request, setup) : undefined);
  return after && withClock(before, after, request);
}

/**
 * @param {Playing} shown
 * @param {Partial<Game>} changes
 * @returns {Playing}
 */
const changed = (shown, changes) => ({ ...shown, play: { ...shown.play, ...changes } });

/**
 * The requests that hold for whichever game is on.
 * @param {Playing} shown
 * @param {Pending} request
 * @returns {Playing | undefined}
 */
function afterSetting(shown, request) {
  switch (request.type) {
    case "seen":
      return changed(shown, { away: !request.on });
    case "flagMode":
      return changed(shown, { flagMode: request.on });
    case "stats":
      return changed(shown, { stats: request.on });
    case "odds":
      return {
        ...changed(shown, { odds: request.on }),
        shading: shown.replay ? shown.shading : null,
      };
    case "sync":
    case "ping":
    case "clock":
    case "seek":
    case "judge":
    case "clearRecords":
      return shown;
  }
}

/**
 * @param {Playing} shown
 * @param {Pending} request
 * @param {Setup} setup
 * @returns {Playing | undefined}
 */
function afterPlay(shown, request, setup) {
  const { play, scores } = shown;
  switch (request.type) {
    case "reveal":
    case "flag":
    case "chord":
      // A click shows that someone is looking, whatever the host has said.
      return afterMove(changed(shown, { away: false }), request, setup);
    case "pause":
      return changed(shown, { paused: request.on && !isOver(play.status) });
    case "retry":
      return retried(shown, request.id);
    case "restart":
      return play.restartRetries
        ? retried(shown, request.id)
        : fresh(shown, request.id, play.level, play.deal, setup);
    case "choose": {
      const { id, level, deal } = request;
      const next =
        !level && play.restartRetries
          ? retried(shown, id)
          : fresh(shown, id, level ?? play.level, deal, setup);
      return {
        ...changed(next, { deal }),
        scores: scores && { ...scores, best: undefined, offer: next.scores?.offer ?? null },
      };
    }
    case "continue":
      return changed(shown, { game: request.id, absent: true });
    default:
      return shown; // a hint, an undo or a review, which only the kernel can give
  }
}

/**
 * @param {Playing} shown
 * @param {Move & { at: number }} move
 * @param {Setup} setup
 * @returns {Playing | undefined}
 */
function afterMove(shown, move, setup) {
  const cell = { row: move.row, col: move.col };
  const onFlag = move.type === "reveal" && shown.faces[cell.row][cell.col] === FLAG;
  let { play } = shown;
  if (isOver(play.status) || (move.id && play.dealt)) return undefined;
  if (onFlag && !play.unplayed.length) return undefined;
  if (move.id) {
    const mines = move.mines ? unpackMines(move.mines, play.level) : null;
    play = { ...play, game: move.id, dealt: true, mines, start: cell, retryStart: cell };
  }
  if (!setup.instant || (play.dealt && !play.mines)) {
    return { ...shown, play: { ...play, unplayed: [...play.unplayed, move] } };
  }
  const field = { faces: shown.faces, status: play.status };
  const { faces, status } = playMove(field, play.mines, move.type, cell);
  if (faces === shown.faces) return shown;
  const provedSafe = play.status === "ready" && status !== "ready" && status !== "lost";
  const retryStart = play.retryStart ?? (provedSafe && !play.origin ? cell : null);
  const paused = play.paused && !isOver(status);
  const isFlag = move.type === "flag"; // which changes neither a hint nor the odds
  return {
    ...shown,
    faces,
    marks: isFlag ? shown.marks : {},
    shading: isOver(status) ? null : shown.shading,
    outdated: shown.outdated || (!isFlag && !shown.shading?.lasting),
    play: { ...play, status, retryStart, paused, canUndo: true, advice: isFlag ? play.advice : "" },
  };
}

/**
 * @param {Playing} shown
 * @param {string} id
 * @param {Level} level
 * @param {string} deal
 * @param {Setup} setup
 */
function fresh(shown, id, level, deal, setup) {
  const browserDeal = setup.browserDeals.includes(deal) ? deal : null;
  const undealt = { dealt: false, mines: null, origin: null, retryStart: null, start: null };
  return begun(changed(shown, { ...undealt, level, browserDeal, restartRetries: false }), id);
}

/**
 * @param {Playing} shown
 * @param {string} id
 */
const retried = (shown, id) => begun(changed(shown, { start: shown.play.retryStart }), id);

/**
 * @param {Playing} shown
 * @param {string} id
 * @returns {Playing}
 */
function begun({ replay: _, ...shown }, id) {
  const { play, scores } = shown;
  const faces = play.origin ?? Array(play.level[0]).fill(COVERED.repeat(play.level[1]));
  return {
    ...shown,
    faces,
    marks: {},
    shading: null,
    notice: "",
    // The game that is left may itself have become the one to continue.
    scores: scores && { ...scores, offer: play.status === "ready" ? scores.offer : null },
    play: {
      ...play,
      game: id,
      number: play.number + 1,
      status: /\d/.test(faces.join("")) ? "playing" : "ready",
      paused: false,
      flagMode: false,
      canUndo: false,
      result: null,
      advice: "",
      warning: "",
      unplayed: [],
      absent: false,
    },
  };
}

/**
 * Start or stop the clock, as at the moment of the request.
 * @param {Playing} before
 * @param {Playing} after
 * @param {Pending} request
 */
function withClock({ play: was }, after, { game, seconds, at }) {
  const { play } = after;
  const isNew = play.number !== was.number;
  if (!isNew && shouldRun(was) === shouldRun(play) && was.status === play.status) return after;
  const reading = isNew ? 0 : ((game === was.game ? seconds : null) ?? read(was.clock, at));
  return changed(after, { clock: { seconds: reading, since: shouldRun(play) ? at : null } });
}
