/** How one cell looks and is named. Faces are those of a Position, with M and X at the end. */

import { setAttribute, setText } from "./dom.js";

/** @import { Mark, Shade } from "./types.js" */

export const COVERED = "?";

/** @type {Record<string, string>} */
const NAMES = {
  [COVERED]: "covered",
  F: "flag",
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
  clue: "clue",
  move: "this move",
};

/** @param {string} face */
export const isOpen = (face) => face >= "0" && face <= "8";

/** @param {string} face */
export const nameOf = (face) => NAMES[face] ?? face;

/**
 * @param {HTMLElement} cell
 * @param {string} face
 * @param {Mark} [mark]
 * @param {Shade} [shade]
 */
export function paint(cell, face, mark, shade) {
  const [tint, label, unit] = shade ?? [];
  const name = [nameOf(face), shade && `${label}${unit}`, mark && MARK_NAMES[mark]];
  const number = face in NAMES ? "" : face;
  setAttribute(cell, "aria-label", name.filter(Boolean).join(", "));
  setAttribute(cell, "data-face", face);
  setAttribute(cell, "data-mark", mark);
  setAttribute(cell, "data-shade", shade && (unit ? (tint ? "odds" : "safe") : "value"));
  setText(cell, face === COVERED ? (label ?? "") : number);
  if (shade) cell.style.setProperty("--ms-tint", `${100 * shade[0]}%`);
}
