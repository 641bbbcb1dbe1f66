/**
 * Reveal, flood, flag, chord, won and lost. Python has the same rules in play/field.py, and
 * tests/frontend/test_rules.py holds the two alike.
 */

/** @import { Action, Cell, Status } from "../protocol.js" */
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
 * @param {number} rows
 * @param {number} cols
 * @returns {string[]}
 */
export const coveredFaces = (rows, cols) => Array(rows).fill(COVERED.repeat(cols));

const BYTE = Object.fromEntries([..."?F0*MX"].map((face) => [face, face.charCodeAt(0)]));
const decoder = new TextDecoder();

/** A board in play. A move, or taking it back, costs only as much as the cells that it changes. */
export class Field {
  /** Null until they are laid. Only flags can be played before that. @type {Mines | null} */
  mines = null;
  #rows;
  #cols;
  /** A byte for each face, row by row. */
  #cells;
  #opened;
  #safe = Infinity;
  #isLost = false;
  /** How many mines touch each cell. */
  #counts = new Uint8Array();
  /** The moves that stand, with the cells that each changed. @type {[Action, number[]][]} */
  #moves = [];
  /** @type {string[] | undefined} */
  #faces;

  /** @param {string[]} faces What the cells show before any move. */
  constructor(faces) {
    this.#rows = faces.length;
    this.#cols = faces[0].length;
    this.#cells = new TextEncoder().encode(faces.join(""));
    this.#opened = faces.join("").replace(/\D/g, "").length;
  }

  /** @returns {Status} */
  get status() {
    if (this.#isLost) return "lost";
    if (!this.#opened) return "ready";
    return this.#opened === this.#safe ? "won" : "playing";
  }

  /** A string for each row, and the same array until a move. The end shows the mines. */
  get faces() {
    if (!this.#faces) {
      const text = decoder.decode(isOver(this.status) ? this.#cellsAtTheEnd() : this.#cells);
      const line = (/** @type {number} */ row) =>
        text.slice(row * this.#cols, (row + 1) * this.#cols);
      this.#faces = Array.from({ length: this.#rows }, (_, row) => line(row));
    }
    return this.#faces;
  }

  /** @param {Mines} mines */
  lay(mines) {
    this.mines = mines;
    this.#safe = mines.length;
    this.#counts = new Uint8Array(mines.length);
    for (let index = mines.indexOf(1); index >= 0; index = mines.indexOf(1, index + 1)) {
      this.#safe--;
      for (const near of neighbors(index, this.#rows, this.#cols)) this.#counts[near]++;
    }
  }

  /**
   * Make a move, and say whether it changed anything.
   * @param {Action} action
   * @param {Cell} cell
   */
  play(action, { row, col }) {
    const changed = isOver(this.status) ? [] : this.#change(action, row * this.#cols + col);
    if (!changed.length) return false;
    this.#moves.push([action, changed]);
    this.#faces = undefined;
    return true;
  }

  /** Take back the last move that changed anything. */
  undo() {
    const [action, changed = []] = this.#moves.pop() ?? [];
    for (const index of changed) {
      if (action === "flag") this.#toggleFlag(index);
      else this.#cover(index);
    }
    this.#faces = undefined;
  }

  /**
   * @param {Action} action
   * @param {number} index
   * @returns {number[]} The cells that changed.
   */
  #change(action, index) {
    if (action === "flag") return this.#toggleFlag(index);
    if (!this.mines) return [];
    if (action === "reveal") return this.#flood([index]);
    const around = neighbors(index, this.#rows, this.#cols);
    const flags = around.filter((near) => this.#cells[near] === BYTE.F);
    return this.#cells[index] === BYTE[0] + flags.length ? this.#flood(around) : [];
  }

  /** @param {number} index */
  #toggleFlag(index) {
    const face = this.#cells[index];
    if (face !== BYTE.F && face !== BYTE["?"]) return [];
    this.#cells[index] = face === BYTE.F ? BYTE["?"] : BYTE.F;
    return [index];
  }

  /** @param {number[]} targets */
  #flood(targets) {
    const [cells, cols, covered] = [this.#cells, this.#cols, BYTE["?"]];
    const opened = targets.filter((index) => cells[index] === covered);
    for (const index of opened) this.#open(index);
    for (const index of opened) {
      if (cells[index] !== BYTE[0]) continue;
      // Not `neighbors`, whose 65,000 lists would cost a large flood half of its time.
      const col = index % cols;
      const [left, right] = [col > 0 ? -1 : 0, col < cols - 1 ? 1 : 0];
      for (let middle = index - cols; middle <= index + cols; middle += cols) {
        for (let near = middle + left; near <= middle + right; near++) {
          if (near < 0 || near >= cells.length || cells[near] !== covered) continue;
          this.#open(near);
          opened.push(near);
        }
      }
    }
    return opened;
  }

  /** @param {number} index */
  #open(index) {
    if (this.mines?.[index]) this.#isLost = true;
    else this.#opened++;
    this.#cells[index] = this.mines?.[index] ? BYTE["*"] : BYTE[0] + this.#counts[index];
  }

  /** @param {number} index */
  #cover(index) {
    if (this.mines?.[index]) this.#isLost = false;
    else this.#opened--;
    this.#cells[index] = BYTE["?"];
  }

  #cellsAtTheEnd() {
    const missedMine = this.#isLost ? BYTE.M : BYTE.F;
    return this.#cells.map((face, index) => {
      if (this.mines?.[index]) return face === BYTE["?"] ? missedMine : face;
      return face === BYTE.F ? BYTE.X : face;
    });
  }
}
