/**
 * Reveal, flood, flag, chord, won and lost. Python has the same rules in play/field.py, and
 * tests/frontend/test_rules.py holds the two alike.
 */

/** @import { Action, Cell, Status } from "../protocol.js" */
/** @typedef {{ faces: string[], status: Status }} Field */
/** @typedef {Uint8Array} Mines 1 for a mine, row by row. */

export const COVERED = "?";
export const FLAG = "F";

/** @param {string} face */
export const isOpen = (face) => face >= "0" && face <= "8";

/** @param {Status | undefined} status */
export const isOver = (status) => status === "won" || status === "lost";

/**
 * The indexes of the cells that touch this one.
 * @param {number} index
 * @param {number} rows
 * @param {number} cols
 */
export function neighbors(index, rows, cols) {
  const [row, col] = [Math.floor(index / cols), index % cols];
  const found = [];
  for (let r = Math.max(row - 1, 0); r <= row + 1 && r < rows; r++) {
    for (let c = Math.max(col - 1, 0); c <= col + 1 && c < cols; c++) {
      if (r !== row || c !== col) found.push(r * cols + c);
    }
  }
  return found;
}

/**
 * @param {string[]} faces
 * @param {number} mines How many there are.
 */
export function minesLeft(faces, mines) {
  // At the end a wrong flag is X, and a win has flagged every mine.
  return faces.reduce((left, line) => left - (line.match(/[FX]/g)?.length ?? 0), mines);
}

/**
 * The field after a move, or the same object if the move changes nothing.
 * @param {Field} field
 * @param {Mines | null} mines Only a flag can be played without them.
 * @param {Action} action
 * @param {Cell} cell
 * @returns {Field}
 */
export function play(field, mines, action, { row, col }) {
  const { faces, status } = field;
  const [face, cols] = [faces[row][col], faces[0].length];
  if (isOver(status)) return field;
  if (action === "flag") {
    if (isOpen(face)) return field;
    const line =
      faces[row].slice(0, col) + (face === FLAG ? COVERED : FLAG) + faces[row].slice(col + 1);
    return { faces: faces.with(row, line), status };
  }
  if (!mines) return field;
  if (action === "reveal") return open(field, mines, [row * cols + col]);
  const around = neighbors(row * cols + col, faces.length, cols);
  const flags = around.filter((index) => faces[Math.floor(index / cols)][index % cols] === FLAG);
  return face === String(flags.length) ? open(field, mines, around) : field;
}

/**
 * @param {Field} field
 * @param {Mines} mines
 * @param {number[]} targets
 * @returns {Field}
 */
function open(field, mines, targets) {
  const [rows, cols] = [field.faces.length, field.faces[0].length];
  const cells = new TextEncoder().encode(field.faces.join(""));
  const [covered, flag, blank, exploded, missed, wrong] = new TextEncoder().encode("?F0*MX");
  const queue = targets.filter((index) => cells[index] === covered);
  if (!queue.length) return field;
  const lost = queue.some((index) => mines[index]);
  const counts = countsOf(mines, rows, cols);
  /** @param {number} index */
  const show = (index) => {
    cells[index] = mines[index] ? exploded : blank + counts[index];
  };
  queue.forEach(show);
  for (const index of queue) {
    if (cells[index] !== blank) continue;
    // Not `neighbors`, whose 65,000 lists would cost a large flood half of its time.
    const col = index % cols;
    const [left, right] = [col > 0 ? -1 : 0, col < cols - 1 ? 1 : 0];
    for (let middle = index - cols; middle <= index + cols; middle += cols) {
      for (let near = middle + left; near <= middle + right; near++) {
        if (near < 0 || near >= cells.length || cells[near] !== covered) continue;
        show(near);
        queue.push(near);
      }
    }
  }
  const won =
    !lost && cells.every((cell, index) => mines[index] || (cell !== covered && cell !== flag));
  if (won || lost) {
    cells.forEach((cell, index) => {
      if (cell === covered && mines[index]) cells[index] = won ? flag : missed;
      else if (cell === flag && !mines[index]) cells[index] = wrong;
    });
  }
  const text = new TextDecoder().decode(cells);
  return {
    faces: field.faces.map((_, row) => text.slice(row * cols, (row + 1) * cols)),
    status: lost ? "lost" : won ? "won" : "playing",
  };
}

/** @type {WeakMap<Mines, Uint8Array>} */
const counted = new WeakMap();

/**
 * How many mines touch each cell.
 * @param {Mines} mines
 * @param {number} rows
 * @param {number} cols
 */
function countsOf(mines, rows, cols) {
  let counts = counted.get(mines);
  if (counts) return counts;
  counts = new Uint8Array(mines.length);
  for (let index = mines.indexOf(1); index >= 0; index = mines.indexOf(1, index + 1)) {
    for (const near of neighbors(index, rows, cols)) counts[near]++;
  }
  counted.set(mines, counts);
  return counts;
}
