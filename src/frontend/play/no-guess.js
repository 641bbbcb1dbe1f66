/**
 * Dealing boards that logic alone can clear: solve the board, and move mines wherever the solver
 * is stuck. It is the method of play/no_guess.py, which gives the reason for each choice.
 */

import { Deductions } from "./deductions.js";

/** @import { Level } from "../protocol.js" */
/** @import { Mines } from "./rules.js" */

// The page is frozen while we deal, so the budget is far smaller than Python's.
const WORK_PER_CELL = 1_000;
const MOST_CELL_WORK = 100_000_000; // work times cells, since each step scans the whole board
const OVERHEAD_CELLS = 2_000; // a step's fixed cost, as if it were so many more cells
const STUCK_CELLS_PER_SWAP = 64;

/** The largest board that the budget is ample for. */
export const MOST_CELLS = 64 * 64;

/**
 * Move mines until a player who starts with the `clear` cells open never has to guess.
 * @param {Level} level
 * @param {Mines} mines
 * @param {Set<number>} clear
 * @param {() => number} random
 * @returns {Mines | null} Null if the budget runs out.
 */
export function withoutGuesses([rows, cols], mines, clear, random) {
  const deductions = new Deductions(rows, cols);
  const cells = rows * cols;
  const budget = Math.min(WORK_PER_CELL * cells, MOST_CELL_WORK / (cells + OVERHEAD_CELLS));
  let layout = deductions.bits((index) => mines[index]);
  const trail = [deductions.bits((index) => !clear.has(index))]; // undecided after each deduction
  let untouched = true;
  while (deductions.work < budget) {
    const undecided = trail[trail.length - 1];
    if (!undecided) {
      if (untouched) return deductions.cells(layout);
      trail.length = 1; // only a fresh solve is proof
      untouched = true;
      continue;
    }
    const decided = deductions.decide(layout, undecided);
    if (decided) {
      trail.push(undecided ^ decided);
      continue;
    }
    const changed = swaps(deductions, layout, trail, random);
    layout ^= changed;
    untouched = false;
    // Forget what was deduced from the changed cells.
    while (changed & ~trail[trail.length - 1]) trail.pop();
  }
  return null;
}

/**
 * Choose cells to change where the solver is stuck: as many mines as safe cells.
 * @param {Deductions} deductions
 * @param {bigint} layout
 * @param {bigint[]} trail
 * @param {() => number} random
 */
function swaps(deductions, layout, trail, random) {
  const undecided = trail[trail.length - 1];
  const stuck = undecided & deductions.around(deductions.clues(layout, undecided));
  if (!stuck) {
    // Mines wall the rest off, so take one out of the wall.
    const wall = deductions.around(undecided) ^ undecided;
    return anyOf(wall, random) | anyOf(undecided & ~layout, random);
  }
  let changed = 0n;
  for (let left = placesOf(stuck).length; left >= 0; left -= STUCK_CELLS_PER_SWAP) {
    const mines = layout ^ changed;
    const kind = random() < 0.5 ? mines : ~mines;
    changed ^= anyOf(stuck & kind, random) | anyOf(partners(~kind, stuck, trail, random), random);
  }
  return changed;
}

/**
 * The cells of this kind that can change at the least cost in deductions.
 * @param {bigint} kind
 * @param {bigint} stuck
 * @param {bigint[]} trail
 * @param {() => number} random
 */
function partners(kind, stuck, trail, random) {
  const unseen = (trail[trail.length - 1] ^ stuck) & kind;
  if (unseen) return unseen;
  const steps = Math.floor(1 / (1 - random()));
  return trail[Math.max(trail.length - steps, 0)] & kind;
}

/**
 * One of the cells, each with the same chance.
 * @param {bigint} cells
 * @param {() => number} random
 */
function anyOf(cells, random) {
  const places = placesOf(cells);
  return 1n << BigInt(places[Math.floor(random() * places.length)]);
}

/**
 * The place of each bit that is set.
 * @param {bigint} cells
 */
function placesOf(cells) {
  const digits = cells.toString(2);
  const places = [];
  for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1)) {
    places.push(digits.length - 1 - at);
  }
  return places;
}
