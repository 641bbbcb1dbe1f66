/**
 * Repainting only the cells that differ from a new picture. On a huge board, the cells in sight
 * are painted at once, and the rest over the following frames.
 */

import { COVERED, FLAG } from "../play/rules.js";
import { setAttribute } from "./dom.js";
import { paint, paintPlain } from "./faces.js";

/** @import { Picture } from "./grid.js" */

/** Cells are painted in strips: parts of a row, this wide. */
const STRIP = 8;
const IN_SIGHT = { rows: 34, cols: 40 };
const CELLS_AT_ONCE = 2500;

export class Repainter {
  #corner = { row: 0, col: 0 };
  #frame = 0;
  #cells;
  #wanted;
  /** Each strip, with the picture that it was last painted from. */
  #strips;

  /**
   * @param {HTMLElement[]} cells
   * @param {Picture} picture What they show now.
   */
  constructor(cells, picture) {
    this.#cells = cells;
    this.#wanted = picture;
    this.#strips = picture.faces.flatMap((line, row) =>
      Array.from({ length: Math.ceil(line.length / STRIP) }, (_, n) => ({
        row,
        col: n * STRIP,
        picture,
      })),
    );
  }

  /**
   * Note the top left cell in sight.
   * @param {number} row
   * @param {number} col
   */
  setCorner(row, col) {
    this.#corner = { row, col };
  }

  /** @param {Picture} picture */
  paint(picture) {
    const { row: top, col: left } = this.#corner;
    this.#wanted = picture;
    const isInSight = (/** @type {{ row: number, col: number }} */ { row, col }) =>
      row >= top && row < top + IN_SIGHT.rows && col + STRIP > left && col < left + IN_SIGHT.cols;
    let changed = 0;
    for (const strip of this.#strips.filter(isInSight)) changed += this.#patch(strip);
    // After a large change in sight, painting more in this frame would only delay it.
    this.#paintRest(changed > CELLS_AT_ONCE / 4 ? 0 : CELLS_AT_ONCE);
  }

  /** @param {number} budget How many cells may be painted in this frame. */
  #paintRest(budget) {
    cancelAnimationFrame(this.#frame);
    for (const strip of this.#strips) {
      if (strip.picture === this.#wanted) continue;
      if (budget <= 0) {
        // The frame after next, as the next must show what has been painted already.
        this.#frame = requestAnimationFrame(() => {
          this.#frame = requestAnimationFrame(() => this.#paintRest(CELLS_AT_ONCE));
        });
        return;
      }
      budget -= this.#patch(strip);
    }
  }

  /**
   * @param {{ row: number, col: number, picture: Picture }} strip
   * @returns {number} How many cells it painted.
   */
  #patch(strip) {
    const [{ row, picture: shown }, next] = [strip, this.#wanted];
    const [before, after] = [shown.faces[row], next.faces[row]];
    strip.picture = next;
    const sameShades =
      shown.shading === next.shading && (!next.shading || shown.outdated === next.outdated);
    if (before === after && sameShades && isEmpty(shown.marks) && isEmpty(next.marks)) return 0;
    let painted = 0;
    for (let col = strip.col; col < Math.min(strip.col + STRIP, after.length); col++) {
      const [index, was, face] = [row * after.length + col, before[col], after[col]];
      const [oldShade, shade] = [shadeOf(shown, was, index), shadeOf(next, face, index)];
      const [oldMark, mark] = [shown.marks[index], next.marks[index]];
      const sameShade =
        String(shade) === String(oldShade) && (!shade || next.outdated === shown.outdated);
      if (face === was && mark === oldMark && sameShade) continue;
      painted++;
      if (oldShade || shade || oldMark || mark) {
        paint(this.#cells[index], face, mark, shade, next.outdated);
        setAttribute(this.#cells[index], "title", mark && `(${row}, ${col})`);
      } else paintPlain(this.#cells[index], face, was);
    }
    return painted;
  }
}

/** @param {object} marks */
const isEmpty = (marks) => Object.keys(marks).length === 0;

/**
 * @param {Picture} picture
 * @param {string} face
 * @param {number} index
 */
function shadeOf({ shading }, face, index) {
  return face === COVERED || face === FLAG ? shading?.at(index) : undefined;
}
