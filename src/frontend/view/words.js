/** How counts, times and levels are written. model/words.py and `str(Level)` write them alike. */

import { nameOfLevel } from "../play/levels.js";

/** @import { Level } from "../protocol.js" */

/** @param {string} word */
export const capitalized = (word) => word[0].toUpperCase() + word.slice(1);

/** @param {number} count */
export const countedMines = (count) => `${count} ${count === 1 ? "mine" : "mines"}`;

/** @param {number} seconds */
export const duration = (seconds) => `${seconds.toFixed(2)} s`;

/** @param {number} seconds */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** @param {import("./grid.js").Picture} picture */
export function commonOdds({ shading, outdated }) {
  return shading?.common ? `Every unshaded cell: ${outdated ? "…" : shading.common}` : "";
}

/**
 * @param {Level} level
 * @param {Record<string, Level>} levels
 */
export function describeLevel(level, levels) {
  const name = nameOfLevel(level, levels);
  return name ? capitalized(name) : sizeOfLevel(level);
}

/** @param {Level} level */
export const sizeOfLevel = ([rows, cols, mines]) => `${rows}x${cols} with ${countedMines(mines)}`;

/** @param {string} text */
export const unbroken = (text) => text.replaceAll(" ", "\u00a0");
