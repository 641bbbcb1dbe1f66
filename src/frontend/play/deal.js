/** Laying the mines at the first click, and packing them for the wire. Python checks the result. */

import { MOST_CELLS, withoutGuesses } from "./no-guess.js";
import { neighbors } from "./rules.js";

/** @import { Cell, Level } from "../protocol.js" */
/** @import { Mines } from "./rules.js" */

/**
 * Whether the browser deals this level. If not, Python does.
 * @param {Level} level
 * @param {string} deal
 */
export const canLay = ([rows, cols], deal) => deal !== "no-guess" || rows * cols <= MOST_CELLS;

/**
 * A layout that keeps the deal's promise.
 * @param {Level} level
 * @param {string} deal "safe", "opening" or "no-guess"
 * @param {Cell} start
 * @param {() => number} random
 * @returns {Mines | null} Null if no board that needs no guess was found.
 */
export function layMines(level, deal, start, random = Math.random) {
  const [rows, cols, count] = level;
  const first = start.row * cols + start.col;
  const opening = [first, ...neighbors(first, rows, cols)];
  const fits = opening.length + count <= rows * cols;
  const clear = new Set(deal !== "safe" && fits ? opening : [first]);
  const mines = scatter(level, clear, random);
  return deal === "no-guess" ? withoutGuesses(level, mines, clear, random) : mines;
}

/**
 * Any layout with no mine on the `clear` cells, each with the same chance.
 * @param {Level} level
 * @param {Set<number>} clear
 * @param {() => number} random
 * @returns {Mines}
 */
function scatter([rows, cols, count], clear, random) {
  const mines = new Uint8Array(rows * cols);
  let [minesToLay, cellsToGo] = [count, mines.length - clear.size];
  for (let index = 0; index < mines.length; index++) {
    if (clear.has(index) || random() * cellsToGo-- >= minesToLay) continue;
    mines[index] = 1;
    minesToLay--;
  }
  return mines;
}

/** @param {string} text */
export const checksum = (text) =>
  [...text].reduce((sum, char) => (31 * sum + char.charCodeAt(0)) % 2 ** 47, 0);

/** @param {string} text In base 64. */
export const bytesOf = (text) => Uint8Array.from(atob(text), (char) => char.charCodeAt(0));

/** @param {Mines} mines */
export function packMines(mines) {
  const bytes = new Uint8Array(Math.ceil(mines.length / 8));
  mines.forEach((mine, index) => {
    bytes[index >> 3] |= mine << (7 - (index % 8));
  });
  return btoa(String.fromCharCode(...bytes));
}

/**
 * @param {string} text
 * @param {Level} level
 * @returns {Mines}
 */
export function unpackMines(text, [rows, cols]) {
  const bytes = bytesOf(text);
  return new Uint8Array(rows * cols).map(
    (_, index) => (bytes[index >> 3] >> (7 - (index % 8))) & 1,
  );
}
