/**
 * The games that ended in this browser. If the kernel is restarted before it hears of an ending,
 * it still offers to continue that game, whose mines the player has seen.
 */

const KEY = "ipymines.ended";
const REMEMBERED = 50;

function recall() {
  try {
    return localStorage.getItem(KEY)?.split(" ") ?? [];
  } catch {
    return []; // a sandboxed frame has no storage
  }
}

/** @param {string} game */
export const hasEnded = (game) => recall().includes(game);

/** @param {string} game */
export function noteEnded(game) {
  if (hasEnded(game)) return;
  try {
    localStorage.setItem(KEY, [game, ...recall()].slice(0, REMEMBERED).join(" "));
  } catch {
    // As above, or the storage is full.
  }
}
