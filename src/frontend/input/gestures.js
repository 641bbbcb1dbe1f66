/** What a gesture on a cell means. Mouse, touch and keys all play through this. */

import { isOpen } from "../play/rules.js";

/** @import { Grid } from "../view/grid.js" */
/** @import { Action, Cell } from "../protocol.js" */

/**
 * @typedef {"click" | "flag" | "chord"} Intent What the held mouse buttons ask for.
 *
 * @typedef {object} Gesture A press on a cell, and the ways in which it can end.
 * @property {Cell} cell
 * @property {boolean} [flagsOnPress] Whether the right button flags without waiting for its release.
 * @property {(chording: boolean) => void} showPress
 * @property {() => void} click
 * @property {() => void} flag
 * @property {() => void} chord
 * @property {() => void} hold A long press.
 * @property {(to: Cell, intent: Intent) => void} [drag]
 *
 * @typedef {object} GestureTarget What mouse and touch act on.
 * @property {(cell: Cell) => Gesture} begin
 * @property {() => void} hidePress
 */

const DOUBLE_CLICK_MS = 500;

/**
 * @param {Cell | undefined} a
 * @param {Cell | undefined} b
 */
export const sameCell = (a, b) => a !== undefined && a.row === b?.row && a.col === b?.col;

export class Gestures {
  /** Which game takes moves now, if any. @type {number | undefined} */
  game;
  settings = { flagMode: false, clickToChord: false };

  /** The last click on an open cell, which a second may double. @type {{ cell: Cell, at: number } | undefined} */
  #firstClick;
  #grid;
  #send;

  /**
   * @param {Grid} grid
   * @param {(type: Action, cell: Cell) => void} send
   */
  constructor(grid, send) {
    this.#grid = grid;
    this.#send = send;
  }

  /**
   * Begin a gesture. It acts on the cell as it looks now, and does nothing if the game changes.
   * @param {Cell} cell
   * @returns {Gesture & { chordOr: (otherwise: Action) => void }}
   */
  begin(cell) {
    const { game } = this;
    const wasOpen = isOpen(this.#grid.faceAt(cell));
    /** @param {Action} type */
    const play = (type) => {
      if (game !== undefined && game === this.game) this.#send(type, cell);
    };
    /** @param {Action} otherwise */
    const chordOr = (otherwise) => play(wasOpen ? "chord" : otherwise);
    return {
      cell,
      flagsOnPress: !wasOpen, // on a number, the right button may be the start of a chord
      showPress: (chording) => {
        const spread = chording || (wasOpen && this.settings.clickToChord);
        const cells = spread ? this.#grid.around(cell) : [cell];
        this.#grid.highlight("ms-pressed", game === undefined ? [] : cells);
      },
      click: () => {
        if (this.#isDoubleClick(cell, wasOpen) || (wasOpen && this.settings.clickToChord))
          play("chord");
        else if (!wasOpen) play(this.settings.flagMode ? "flag" : "reveal");
      },
      flag: () => play("flag"),
      chord: () => play("chord"),
      hold: () => chordOr(this.settings.flagMode ? "reveal" : "flag"),
      chordOr,
    };
  }

  hidePress() {
    this.#grid.highlight("ms-pressed", []);
  }

  /**
   * Whether this click completes a double click on a cell that was open for both.
   * @param {Cell} cell
   * @param {boolean} wasOpen
   */
  #isDoubleClick(cell, wasOpen) {
    const [first, at] = [this.#firstClick, performance.now()];
    const doubled = first && sameCell(first.cell, cell) && at - first.at < DOUBLE_CLICK_MS;
    this.#firstClick = wasOpen && !doubled ? { cell, at } : undefined;
    return wasOpen && doubled;
  }
}
