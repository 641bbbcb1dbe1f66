/** What mouse, touch and keys do to the editor's cells. */

import { sameCell } from "../input/gestures.js";
import { COVERED, FLAG } from "../play/rules.js";
import { nameOf } from "../view/faces.js";
import { FACES } from "./palette.js";

/** @import { Cell } from "../protocol.js" */
/** @import { Pair } from "./protocol.js" */

/**
 * The cells from one to another. A quick mouse reports only some of those that it crosses.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Pair[]}
 */
function line(from, to) {
  const [down, across] = [to.row - from.row, to.col - from.col];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length: steps + 1 }, (_, step) => [
    from.row + Math.round((down * step) / (steps || 1)),
    from.col + Math.round((across * step) / (steps || 1)),
  ]);
}

/**
 * The keys that stand for each face.
 * @param {(face: string) => void} action
 */
export function faceKeys(action) {
  return Object.fromEntries(FACES.map((face) => [face.toLowerCase(), () => action(face)]));
}

export class Painter {
  /** Whether a click asks about its cell. */
  isAsking = false;
  /** The board's size when the pointer went down. */
  #sizeAtPress = "";
  #grid;
  #client;
  #palette;
  #say;

  /**
   * @param {import("../view/grid.js").Grid} grid
   * @param {import("./client.js").EditorClient} client
   * @param {import("./palette.js").Palette} palette
   * @param {(text: string) => void} say
   */
  constructor(grid, client, palette, say) {
    this.#grid = grid;
    this.#client = client;
    this.#palette = palette;
    this.#say = say;
    const noteSize = () => {
      this.#sizeAtPress = this.#size;
    };
    grid.root.addEventListener("pointerdown", noteSize, { capture: true });
  }

  /** What each key does on the cursor's cell. Typing moves on, as it does in text. */
  get keys() {
    const grid = this.#grid;
    const typed = faceKeys((face) => {
      this.#set(grid.cursor, face);
      this.#step(1);
    });
    return {
      ...typed,
      " ": typed[COVERED],
      delete: () => this.#set(grid.cursor, COVERED),
      backspace: () => {
        // Typing cannot move on from the last cell, so there the cursor is on what was typed.
        const { cursor, rows, cols } = grid;
        const isAtEnd = cursor.row === rows - 1 && cursor.col === cols - 1;
        if (!isAtEnd || grid.faceAt(cursor) === COVERED) this.#step(-1);
        this.#set(grid.cursor, COVERED);
      },
      enter: () => this.#click(grid.cursor),
      w: () => this.#askAbout(grid.cursor),
    };
  }

  /**
   * @param {Cell} cell
   * @returns {import("../input/gestures.js").Gesture}
   */
  begin(cell) {
    const toggled = this.#grid.faceAt(cell) === FLAG ? COVERED : FLAG;
    let [last, hasDragged, hasChanged] = [cell, false, false];
    // A press on the board also ends the typing of a new size, which moves the cells under it.
    const hasSameSize = () => this.#sizeAtPress === this.#size;
    const flag = () => hasDragged || (hasSameSize() && this.#click(cell, toggled));
    return {
      cell,
      showPress: () => this.#grid.highlight("ms-pressed", [cell]),
      click: () => hasDragged || (hasSameSize() && this.#click(cell)),
      flag,
      hold: flag,
      chord: () => {},
      drag: (to, intent) => {
        if (sameCell(last, to) || !hasSameSize() || this.isAsking || intent === "chord") return;
        const face = intent === "flag" ? toggled : this.#palette.face;
        if (this.#client.ask({ type: "paint", cells: line(last, to), face }, !hasChanged))
          hasChanged = true;
        [last, hasDragged] = [to, true];
        this.#grid.moveCursor(to, "focus");
      },
    };
  }

  hidePress() {
    this.#grid.highlight("ms-pressed", []);
  }

  get #size() {
    return `${this.#grid.rows} ${this.#grid.cols}`;
  }

  /** @param {Cell} cell */
  #click(cell, face = this.#palette.face) {
    if (this.isAsking) this.#askAbout(cell);
    else this.#set(cell, face);
  }

  /** @param {Cell} cell */
  #askAbout({ row, col }) {
    this.#client.ask({ type: "hint", cell: [row, col] });
  }

  /**
   * @param {Cell} cell
   * @param {string} face
   */
  #set({ row, col }, face) {
    this.#client.ask({ type: "paint", cells: [[row, col]], face });
    this.#say(`(${row}, ${col}) is now ${nameOf(face)}`);
  }

  /** @param {1 | -1} by */
  #step(by) {
    const { cursor, rows, cols } = this.#grid;
    const index = Math.min(Math.max(cursor.row * cols + cursor.col + by, 0), rows * cols - 1);
    this.#grid.moveCursor({ row: Math.floor(index / cols), col: index % cols }, "focus and scroll");
  }
}
