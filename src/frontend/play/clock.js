/** A game's clock. It is kept here, where the game is played, and Python is told its readings. */

/**
 * @typedef {object} Clock
 * @property {string | undefined} game
 * @property {number} seconds
 * @property {number | null} since When it read `seconds`, or null if it stands.
 */

/**
 * @param {Clock} clock
 * @param {number} now As from `performance.now()`.
 */
export function read({ seconds, since }, now) {
  return since === null ? seconds : seconds + Math.max(now - since, 0) / 1000;
}

/**
 * The clock, running or standing as this game needs. It never goes back within a game.
 * @param {Clock | undefined} clock
 * @param {import("./predict.js").Game} play
 * @param {boolean} isSettled Whether the kernel has heard all that this page has to say.
 * @returns {Clock}
 */
export function clockFor(clock, { game, status, seconds, paused, away, absent }, isSettled) {
  if (absent || status !== "playing")
    return { game: absent ? undefined : game, seconds, since: null };
  const now = performance.now();
  const own = clock?.game === game ? read(clock, now) : seconds;
  // The kernel hears of everything late, so of two readings the later is right.
  const reading = isSettled ? Math.max(own, seconds) : own;
  return { game, seconds: reading, since: paused || away ? null : now };
}
