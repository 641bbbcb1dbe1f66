/** What the kernel will make of a request. widget/game/referee.py is its side, and has the last word. */

import { unpackMines } from "./deal.js";
import { COVERED, Field, FLAG, isOver } from "./rules.js";

/** @import { Move, Play, Request, Setup, State } from "../protocol.js" */

/**
 * @typedef {object} Ahead What the browser knows of a game beyond the kernel's `Play`.
 * @property {import("./rules.js").Mines | null} mines
 * @property {string[] | null} origin The position that it began from.
 * @property {(Move & { at: number })[]} unplayed Moves whose outcome only the kernel knows.
 * @property {boolean} [isAhead] Whether it has moves that were played only here.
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
 * @typedef {Pick<Setup, "instant" | "seeded">} Dealing How new games are dealt.
 */

/**
 * What is shown after a request, or undefined if the kernel will refuse it.
 * @param {Shown} shown
 * @param {Pending} request
 * @param {Dealing} dealing
 * @returns {Shown | undefined}
 */
export function predict(shown, request, dealing) {
  const { play } = shown;
  if (!play) return shown;
  const before = { ...shown, play };
  const after = afterSetting(before, request);
  if (after || request.takeovers !== play.takeovers) return after;
  return (
    afterStart(before, request, dealing) ??
    (request.game === play.game && !play.bot ? afterPlay(before, request) : undefined)
  );
}

/**
 * @param {Playing} shown
 * @param {Partial<Game>} changes
 * @returns {Playing}
 */
const changed = (shown, changes) => ({ ...shown, play: { ...shown.play, ...changes } });

/**
 * The requests that hold whichever game is on.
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
    case "why":
    case "judge":
    case "handIn":
    case "page":
    case "clearRecords":
      return shown;
  }
}

/**
 * The requests that start a game.
 * @param {Playing} shown
 * @param {Pending} request
 * @param {Dealing} dealing
 * @returns {Playing | undefined}
 */
function afterStart(shown, request, { instant, seeded }) {
  const { play } = shown;
  switch (request.type) {
    case "restart":
    case "choose": {
      const { level, deal } = request;
      const undealt = { dealt: false, mines: null, origin: null, retryStart: null, start: null };
      const game = { ...undealt, level, ownDeal: deal, instant, seeded, restartRetries: false };
      return begun(shown, request, { ...game, aids: [] });
    }
    case "retry": {
      const game = { start: play.retryStart, ownDeal: null, aids: ["retry"] };
      return request.game === play.game && play.dealt ? begun(shown, request, game) : undefined;
    }
    case "continue":
      return changed(shown, { game: request.id, absent: true });
  }
}

/**
 * @param {Playing} shown
 * @param {Pending} request
 * @returns {Playing | undefined}
 */
function afterPlay(shown, request) {
  const { play } = shown;
  switch (request.type) {
    case "reveal":
    case "flag":
    case "chord":
      // A click shows that someone is looking, whatever the host has said.
      return afterMove(changed(shown, { away: false }), request);
    case "pause":
      return changed(shown, { paused: request.on && !isOver(play.status) });
    case "sawShading":
      return changed(shown, { aids: [...new Set([...play.aids, "odds"])] });
    case "retry":
      return undefined;
    default:
      return shown; // a hint, an undo or a review, which only the kernel can give
  }
}

/**
 * @param {Playing} shown
 * @param {Move & Pending} move
 * @returns {Playing | undefined}
 */
function afterMove(shown, move) {
  const cell = { row: move.row, col: move.col };
  const isFirst = move.type === "reveal" && !shown.play.dealt;
  const onFlag = move.type === "reveal" && shown.faces[cell.row][cell.col] === FLAG;
  let play = { ...shown.play, clicks: shown.play.clicks + 1 };
  if (isOver(play.status) || isFirst !== Boolean(move.id)) return undefined;
  if (onFlag && !play.unplayed.length) return undefined;
  if (move.id) {
    const mines = move.mines ? unpackMines(move.mines, play.level) : null;
    play = { ...play, game: move.id, dealt: true, mines, start: cell, retryStart: cell };
  }
  if (!play.instant || (play.dealt && !play.mines)) {
    return { ...shown, play: { ...play, unplayed: [...play.unplayed, move] } };
  }
  const field = new Field(shown.faces);
  if (play.mines) field.lay(play.mines);
  if (!field.play(move.type, cell)) return { ...shown, play };
  const { faces, status } = field;
  const provedSafe = play.status === "ready" && status !== "ready" && status !== "lost";
  const seconds = status === "ready" ? 0 : (move.seconds ?? 0);
  const isFlag = move.type === "flag"; // which changes neither a hint nor the odds
  play = {
    ...play,
    status,
    seconds,
    moves: [...play.moves, [move.type, cell.row, cell.col, seconds]],
    retryStart: play.retryStart ?? (provedSafe && !play.origin ? cell : null),
    paused: play.paused && !isOver(status),
    advice: isFlag ? play.advice : "",
    canUndo: true,
    isAhead: true,
  };
  return {
    ...shown,
    faces,
    play,
    marks: isFlag ? shown.marks : {},
    shading: isOver(status) ? null : shown.shading,
    outdated: shown.outdated || (!isFlag && !shown.shading?.lasting),
    scores: isOver(status) ? scoresAfter(shown.scores, play) : shown.scores,
  };
}

/**
 * @param {State["scores"]} scores
 * @param {Game} play It has just ended.
 */
function scoresAfter(scores, { status, seconds, level, aids }) {
  if (!scores || aids.includes("undo")) return scores; // it may have been saved already
  const won = status === "won";
  const counts = won && !aids.length && scores.best !== undefined;
  const best = counts ? Math.min(scores.best ?? seconds, seconds) : scores.best;
  return { ...scores, best, last: { seconds, won, level } };
}

/**
 * @param {Playing} shown
 * @param {{ id: string, deal: string }} request
 * @param {Partial<Game>} game
 * @returns {Playing}
 */
function begun({ replay: _, ...shown }, { id, deal }, game) {
  const [was, play] = [shown.play, { ...shown.play, ...game, deal }];
  const faces = play.origin ?? Array(play.level[0]).fill(COVERED.repeat(play.level[1]));
  const isAlike = String([was.level, was.deal]) === String([play.level, deal]);
  return {
    ...shown,
    faces,
    marks: {},
    shading: null,
    notice: "",
    scores: shown.scores && {
      ...shown.scores,
      best: isAlike ? shown.scores.best : undefined,
      // The game that is left may itself have become the one to continue.
      offer: was.status === "ready" ? shown.scores.offer : null,
    },
    play: {
      ...play,
      ...{ game: id, number: play.number + 1, seconds: 0, moves: [], clicks: 0, minesUndone: 0 },
      ...{ paused: false, flagMode: false, canUndo: false, result: null, advice: "", bot: false },
      ...{ unplayed: [], isAhead: false, absent: false },
      status: /\d/.test(faces.join("")) ? "playing" : "ready",
    },
  };
}
