/** The grid of cells. It knows no rules. */

import { COVERED } from "../play/rules.js";
import { element, setAttribute } from "./dom.js";
import { paintPlain } from "./faces.js";
import { Repainter } from "./repainter.js";

/** @import { Cell } from "../protocol.js" */
/**
 * @typedef {object} Picture
 * @property {string[]} faces A string for each row, a character for each cell.
 * @property {import("../protocol.js").Marks} marks
 * @property {import("../play/shading.js").Shading | null} shading
 * @property {boolean} outdated Whether the shading is of an earlier position.
 */

/**
 * @param {number} rows
 * @param {number} cols
 * @returns {Picture}
 */
export function coveredPicture(rows, cols) {
  return {
    faces: Array(rows).fill(COVERED.repeat(cols)),
    marks: {},
    shading: null,
    outdated: false,
  };
}

export class Grid {
  root = element("div", { class: "ms-grid", role: "grid", "aria-label": "Minesweeper board" });
  scroller = element("div", { class: "ms-scroller" }, this.root);
  rows = 0;
  cols = 0;
  /** The one cell that Tab stops at. @type {Cell} */
  cursor = { row: 0, col: 0 };

  #shown = coveredPicture(0, 0);
  /** @type {Repainter | undefined} */
  #repainter;
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {Map<string, HTMLElement[]>} */
  #highlights = new Map();

  constructor() {
    const { scroller } = this;
    scroller.addEventListener("scroll", () => {
      const row = (this.rows * scroller.scrollTop) / scroller.scrollHeight;
      const col = (this.cols * scroller.scrollLeft) / scroller.scrollWidth;
      this.#repainter?.setCorner(Math.floor(row) || 0, Math.floor(col) || 0);
    });
  }

  /** @param {Picture} next */
  update(next) {
    const [rows, cols] = [next.faces.length, next.faces[0].length];
    if (rows !== this.rows || cols !== this.cols) this.#build(rows, cols);
    this.#shown = next;
    this.#repainter?.paint(next);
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
   * The cell that shows at a point of the window, if any.
   * @param {{ x: number, y: number }} point
   */
  cellAt({ x, y }) {
    const page = /** @type {Document | ShadowRoot} */ (this.root.getRootNode());
    return this.cellOf(page.elementFromPoint(x, y));
  }

  /** Whether the focused cell has a ring. `:focus-visible` cannot decide, as we move the focus. */
  get showsCursor() {
    return !this.root.classList.contains("ms-pointing");
  }

  set showsCursor(on) {
    this.root.classList.toggle("ms-pointing", !on);
  }

  get isCursorInSight() {
    const { x, y, width, height } = this.#elementAt(this.cursor).getBoundingClientRect();
    return this.showsCursor && Boolean(this.cellAt({ x: x + width / 2, y: y + height / 2 }));
  }

  /**
   * A cell and all that touch it.
   * @param {Cell} cell
   */
  around({ row, col }) {
    const block = [-1, 0, 1].flatMap((r) =>
      [-1, 0, 1].map((c) => ({ row: row + r, col: col + c })),
    );
    return block.filter((cell) => this.#contains(cell));
  }

  /**
   * Give a CSS class to these cells, and take it from all others.
   * @param {string} name
   * @param {Cell[]} cells
   */
  highlight(name, cells) {
    const wanted = cells
      .filter((cell) => this.#contains(cell))
      .map((cell) => this.#elementAt(cell));
    for (const old of this.#highlights.get(name) ?? []) old.classList.remove(name);
    for (const cell of wanted) cell.classList.add(name);
    this.#highlights.set(name, wanted);
  }

  /**
   * Move the cursor, but not past the board's edge.
   * @param {Cell} cell
   * @param {"focus" | "focus and scroll"} [also] "focus" alone never scrolls the page.
   */
  moveCursor({ row, col }, also) {
    const old = this.#elementAt(this.cursor);
    this.cursor = {
      row: Math.max(0, Math.min(row, this.rows - 1)),
      col: Math.max(0, Math.min(col, this.cols - 1)),
    };
    const stop = this.#elementAt(this.cursor);
    stop.tabIndex = 0;
    if (also) stop.focus({ preventScroll: also === "focus" });
    if (old !== stop) old?.removeAttribute("tabindex");
  }

  /**
   * If the board scrolls in its frame and this cell is out of sight, bring it to the middle.
   * @param {Cell} cell
   */
  scrollTo(cell) {
    const frame = this.scroller.getBoundingClientRect();
    const { x, y, right, bottom } = this.#elementAt(cell).getBoundingClientRect();
    if (x < frame.x || right > frame.right)
      this.scroller.scrollLeft += x - frame.x - frame.width / 2;
    if (y < frame.y || bottom > frame.bottom)
      this.scroller.scrollTop += y - frame.y - frame.height / 2;
  }

  /**
   * Give a cell the focus, and scroll its frame and the page as far as it takes to see it.
   * @param {Cell} cell
   */
  turnTo(cell) {
    this.moveCursor(cell, "focus");
    this.scrollTo(cell);
    this.#elementAt(cell).scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Cell} cell */
  #contains({ row, col }) {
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
      paintPlain(cell, COVERED, COVERED);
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
    this.#cells = lines.flatMap((line) => /** @type {HTMLElement[]} */ ([...line.children]));
    this.#repainter = new Repainter(this.#cells, coveredPicture(rows, cols));
    this.rows = rows;
    this.cols = cols;
    this.moveCursor({ row: 0, col: 0 }, hadFocus ? "focus" : undefined);
  }
}
