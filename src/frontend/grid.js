/** The grid of cells. It knows no rules, and patches only what changed. */

import { element, setAttribute } from "./dom.js";
import { COVERED, paint } from "./faces.js";

/** @import { Cell, State } from "./types.js" */
/** @typedef {Pick<State, "faces" | "marks" | "shades">} Picture */

/** Past this many rows the board scrolls, and rows out of sight are not laid out. */
const TALL = 40;

/**
 * The cell size that makes small boards as wide as the panel, and lets Hard fit a laptop.
 * @param {number} rows
 * @param {number} cols
 */
function naturalSize(rows, cols) {
  const size = Math.min(660 / rows, 780 / cols, Math.max(352 / cols, 28), 40);
  return Math.floor(Math.max(size, 22));
}

export class Grid {
  root = element("div", { class: "ms-grid", role: "grid", "aria-label": "Minesweeper board" });
  scroller = element("div", { class: "ms-scroller" }, this.root);
  rows = 0;
  cols = 0;
  /** The one cell that Tab stops at. @type {Cell} */
  cursor = { row: 0, col: 0 };

  /** @type {Picture} */
  #shown = { faces: [], marks: {}, shades: {} };
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {Map<string, HTMLElement[]>} */
  #highlights = new Map();

  /**
   * @param {Picture} picture
   * @param {number | null} cellSize
   */
  update(picture, cellSize) {
    const { faces, marks, shades } = picture;
    const [rows, cols] = [faces.length, faces[0].length];
    if (rows !== this.rows || cols !== this.cols) this.#build(rows, cols);
    this.#size(cellSize);
    for (const index of this.#changes(picture)) {
      const [row, col] = [Math.floor(index / cols), index % cols];
      paint(this.#cells[index], faces[row][col], marks[index], shades[index]);
      // Hints and reviews name the cells that they mark by their place.
      setAttribute(this.#cells[index], "title", marks[index] && `(${row}, ${col})`);
    }
    this.#shown = picture;
  }

  /** @param {Cell} cell */
  faceAt({ row, col }) {
    return this.#shown.faces[row]?.[col] ?? COVERED;
  }

  /**
   * The cell that an event's target is, if it is one of ours.
   * @param {EventTarget | null} target
   * @returns {Cell | undefined}
   */
  cellOf(target) {
    const line = target instanceof HTMLElement ? target.parentElement : null;
    if (!(target instanceof HTMLElement) || line?.parentElement !== this.root) return undefined;
    return {
      row: Number(line.getAttribute("aria-rowindex")) - 1,
      col: Number(target.getAttribute("aria-colindex")) - 1,
    };
  }

  /**
   * A cell and all that touch it.
   * @param {Cell} cell
   */
  around({ row, col }) {
    const block = [-1, 0, 1].flatMap((r) =>
      [-1, 0, 1].map((c) => ({ row: row + r, col: col + c })),
    );
    return block.filter((cell) => this.#holds(cell));
  }

  /**
   * Give a CSS class to these cells, and take it from all others.
   * @param {string} name
   * @param {Cell[]} cells
   */
  highlight(name, cells) {
    const wanted = cells.filter((cell) => this.#holds(cell)).map((cell) => this.#elementAt(cell));
    for (const old of this.#highlights.get(name) ?? []) old.classList.remove(name);
    for (const cell of wanted) cell.classList.add(name);
    this.#highlights.set(name, wanted);
  }

  /**
   * Move the tab stop, as far as the board's edge.
   * @param {Cell} cell
   * @param {"focus" | "focus and show"} [also]
   */
  moveCursor({ row, col }, also) {
    const old = this.#elementAt(this.cursor);
    this.cursor = {
      row: Math.max(0, Math.min(row, this.rows - 1)),
      col: Math.max(0, Math.min(col, this.cols - 1)),
    };
    const stop = this.#elementAt(this.cursor);
    stop.tabIndex = 0;
    if (also) stop.focus({ preventScroll: true });
    if (also === "focus and show") stop.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (old !== stop) old?.removeAttribute("tabindex");
  }

  /** @param {Cell} cell */
  #holds({ row, col }) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /** @param {Cell} cell */
  #elementAt({ row, col }) {
    return this.#cells[row * this.cols + col];
  }

  /**
   * @param {number} rows
   * @param {number} cols
   */
  #build(rows, cols) {
    const hadFocus = this.root.matches(":focus-within");
    const template = element("div", { role: "row" });
    for (let col = 1; col <= cols; col++) {
      const cell = element("div", { role: "gridcell", "aria-colindex": String(col) });
      paint(cell, COVERED);
      template.append(cell);
    }
    const lines = Array.from({ length: rows }, (_, row) => {
      const line = /** @type {HTMLElement} */ (template.cloneNode(true));
      line.setAttribute("aria-rowindex", String(row + 1));
      return line;
    });
    this.root.replaceChildren(...lines);
    setAttribute(this.root, "aria-rowcount", String(rows));
    setAttribute(this.root, "aria-colcount", String(cols));
    this.scroller.classList.toggle("ms-tall", rows > TALL);
    this.#cells = lines.flatMap((line) => /** @type {HTMLElement[]} */ ([...line.children]));
    this.#shown = { faces: Array(rows).fill(COVERED.repeat(cols)), marks: {}, shades: {} };
    this.rows = rows;
    this.cols = cols;
    this.moveCursor({ row: 0, col: 0 }, hadFocus ? "focus" : undefined);
  }

  /** @param {number | null} cellSize */
  #size(cellSize) {
    const size = cellSize ?? naturalSize(this.rows, this.cols);
    const least = cellSize ? `--ms-least: ${size}px` : "";
    const style = `--ms-cols: ${this.cols}; --ms-size: ${size}px; ${least}`;
    setAttribute(this.scroller, "style", style);
    this.scroller.classList.toggle("ms-roomy", size >= 28);
  }

  /**
   * The indexes of the cells that differ from what is shown.
   * @param {Picture} next
   */
  #changes(next) {
    const shown = this.#shown;
    /** @type {Set<number>} */
    const changed = new Set();
    next.faces.forEach((line, row) => {
      if (line === shown.faces[row]) return;
      for (let col = 0; col < this.cols; col++) {
        if (line[col] !== shown.faces[row][col]) changed.add(row * this.cols + col);
      }
    });
    for (const layer of /** @type {const} */ (["marks", "shades"])) {
      if (next[layer] === shown[layer]) continue;
      for (const index of Object.keys({ ...shown[layer], ...next[layer] }).map(Number)) {
        if (String(next[layer][index]) !== String(shown[layer][index])) changed.add(index);
      }
    }
    return changed;
  }
}
