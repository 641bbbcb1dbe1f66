/**
 * What a player could work out on a board whose mines we know. Python has the same rules in
 * play/deductions.py, which explains them, and accepts only the boards that they clear.
 *
 * A set of cells is the bits of one BigInt, so each rule is tried on the whole board at once.
 * Each row ends in a spare bit, so that a step sideways never lands on another row.
 */

const PAIRS_WORK = 25; // what the pair rule costs, if the single rule costs 1

/** The deductions on boards of one shape, and a count of the `work` spent on them. */
export class Deductions {
  work = 0;

  /**
   * @param {number} rows
   * @param {number} cols
   */
  constructor(rows, cols) {
    this.rows = rows;
    this.cols = cols;
    this.stride = BigInt(cols + 1);
    this.everywhere = this.bits(() => true);
    const block = [-this.stride, 0n, this.stride].flatMap((step) => [step - 1n, step, step + 1n]);
    const gaps = new Set(block.flatMap((a) => block.map((b) => a + b)).filter((gap) => gap));
    // For two clues `gap` apart, the steps from each to the cells that only it touches.
    this.pairs = [...gaps].map((gap) => {
      const own = block.filter((step) => !block.includes(step - gap));
      return { gap, own, other: own.map((step) => -step) };
    });
  }

  /** @param {(index: number) => unknown} isMember Is asked about each cell, row by row. */
  bits(isMember) {
    let digits = "";
    for (let index = 0; index < this.rows * this.cols; index++) {
      digits = (isMember(index) ? "1" : "0") + (index % this.cols ? "" : "0") + digits;
    }
    return BigInt(`0b${digits}`) >> 1n;
  }

  /**
   * 1 for each of these cells and 0 for the others, row by row.
   * @param {bigint} bits
   */
  cells(bits) {
    const digits = [...bits.toString(2)]; // ipywidgets 7 replaces a string's `at` with a faulty one
    return new Uint8Array(this.rows * this.cols).map((_, index) =>
      Number(digits.at(-1 - index - Math.floor(index / this.cols)) ?? 0),
    );
  }

  /**
   * These cells and their neighbours.
   * @param {bigint} cells
   */
  around(cells) {
    const wide = cells | (cells << 1n) | (cells >> 1n);
    return (wide | (wide << this.stride) | (wide >> this.stride)) & this.everywhere;
  }

  /**
   * The open cells.
   * @param {bigint} mines
   * @param {bigint} undecided
   */
  clues(mines, undecided) {
    return this.everywhere ^ (mines | undecided);
  }

  /**
   * The undecided cells that the simplest rule that applies decides, if any does.
   * @param {bigint} mines
   * @param {bigint} undecided
   */
  decide(mines, undecided) {
    this.work++;
    const hidden = undecided & mines;
    const safe = undecided ^ hidden;
    if (!hidden || !safe) return undecided; // the mine counter says so
    const clues = this.clues(mines, undecided);
    const byMines = clues & this.around(hidden);
    // A clue whose undecided neighbours are all of one kind gives them away.
    const telling = byMines ^ (clues & this.around(safe));
    return (telling ? this.around(telling) : this.#byPairs(byMines, hidden, safe)) & undecided;
  }

  /**
   * Compare two clues, as in the 1-1 and 1-2 patterns.
   * @param {bigint} clues
   * @param {bigint} hidden
   * @param {bigint} safe
   */
  #byPairs(clues, hidden, safe) {
    this.work += PAIRS_WORK;
    let decided = 0n;
    for (const { gap, own, other } of this.pairs) {
      const firsts = clues & ~moved(safe, other);
      const seconds = clues & (firsts << gap) & ~moved(hidden, own);
      if (seconds) decided |= moved(seconds >> gap, own) | moved(seconds, other);
    }
    return decided;
  }
}

/**
 * The cells that any of these steps reaches.
 * @param {bigint} cells
 * @param {bigint[]} steps
 */
const moved = (cells, steps) => steps.reduce((reached, step) => reached | (cells << step), 0n);
