/** A game's clock. It is kept here, where the game is played, and Python is told its readings. */

/** @typedef {{ seconds: number, since: number | null }} Clock It stands while `since` is null. */

/**
 * @param {Clock} clock
 * @param {number} now As from `performance.now()`.
 */
export function read({ seconds, since }, now) {
  return since === null ? seconds : seconds + Math.max(now - since, 0) / 1000;
}

/** @param {Pick<import("../protocol.js").Play, "status" | "paused" | "away">} play */
export const shouldRun = ({ status, paused, away }) => status === "playing" && !paused && !away;
