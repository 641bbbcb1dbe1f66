/** How one cell looks and is named. Faces are those of a Position, with M and X at the end. */

import { COVERED, FLAG } from "../play/rules.js";
import { setAttribute, setText } from "./dom.js";

/** @import { Mark, Shade } from "../protocol.js" */

/** @type {Record<string, string>} */
const NAMES = {
  [COVERED]: "covered",
  [FLAG]: "flag",
  0: "blank",
  M: "mine",
  "*": "exploded mine",
  X: "wrong flag",
};

/** @type {Record<Mark, string>} */
const MARK_NAMES = {
  start: "safe start",
  hint: "safe",
  guess: "best guess",
  uncertain: "uncertain",
  mine: "certain mine",
  clue: "clue",
  move: "this move",
  named: "mentioned",
  fault: "impossible",
};

/** @param {string} face */
export const nameOf = (face) => NAMES[face] ?? face;

/**
 * Paint a cell that neither has nor had a mark or a shade. A flood does this 65,000 times.
 * @param {HTMLElement} cell
 * @param {string} face
 * @param {string} was
 */
export function paintPlain(cell, face, was) {
  cell.setAttribute("aria-label", nameOf(face));
  cell.setAttribute("data-face", face);
  if (!(face in NAMES && was in NAMES)) cell.textContent = face in NAMES ? "" : face;
}

/**
 * @param {HTMLElement} cell
 * @param {string} face
 * @param {Mark | undefined} mark
 * @param {Shade | undefined} shade
 * @param {boolean} outdated Whether the shade is of an earlier position. It then fades, unspoken.
 */
export function paint(cell, face, mark, shade, outdated) {
  const [tint, label, unit] = shade ?? [];
  const current = outdated ? undefined : shade;
  const name = [nameOf(face), current && `${label}${unit}`, mark && MARK_NAMES[mark]];
  const kind = unit ? (tint === 0 ? "safe" : tint === 1 ? "mine" : "odds") : "value";
  const figure = label && kind !== "mine" ? label : ""; // a certain mine is drawn as a mine
  const number = face in NAMES ? "" : face;
  setAttribute(cell, "aria-label", name.filter(Boolean).join(", "));
  setAttribute(cell, "data-face", face);
  setAttribute(cell, "data-mark", mark);
  setAttribute(cell, "data-shade", shade && kind);
  setAttribute(cell, "data-fading", outdated && shade ? figure : undefined);
  setText(cell, face === COVERED ? (outdated ? "" : figure) : number);
  if (shade) cell.style.setProperty("--ms-tint", `${100 * shade[0]}%`);
}
