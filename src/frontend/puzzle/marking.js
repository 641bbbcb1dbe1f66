/** What an answer is told. It is all looked up in the answer key that widget/puzzle.py wrote. */

import { sameCell } from "../input/gestures.js";
import { FLAG } from "../play/rules.js";

/** @import { Cell, Mark, Shade } from "../protocol.js" */

/**
 * @typedef {object} Puzzle
 * @property {string[]} faces
 * @property {number} mines
 * @property {string[][]} risks Percentages, of which only certainty reads "0" or "100".
 * @property {Reason} easiest Why the safe cell that is easiest to see is safe.
 * @property {Reason[]} reasons For the certain cells, though on a huge board not for all.
 *
 * @typedef {Cell & { text: string, marks: Record<number, Mark> }} Reason
 */

/** @type {Record<string, { verdict: string, mark: Mark, claim: string }>} */
const CERTAIN = {
  0: { verdict: "Right", mark: "hint", claim: "is safe" },
  100: { verdict: "That is a mine", mark: "mine", claim: "is a mine" },
};

/** @param {string} risk */
const guess = (risk) => ({
  verdict: "That was a guess",
  mark: /** @type {Mark} */ ("uncertain"),
  claim: `could be a mine: its risk is ${risk}%`,
});

/**
 * @param {Puzzle} puzzle
 * @param {Cell} cell
 */
export const isRight = ({ risks }, { row, col }) => risks[row][col] === "0";

/**
 * The verdict on a cell, with its reason or its risk. Unless that shows how to find a safe cell,
 * the easiest one's reason follows. The known mines that these reasons rely on get flags.
 * @param {Puzzle} puzzle
 * @param {string[]} faces With the player's own flags.
 * @param {Cell} cell
 */
export function marking(puzzle, faces, cell) {
  const { row, col } = cell;
  const risk = puzzle.risks[row][col];
  const cols = faces[0].length;
  const index = row * cols + col;
  const { verdict, mark, claim } = CERTAIN[risk] ?? guess(risk);
  const proof = puzzle.reasons.find((reason) => sameCell(reason, cell));
  const own = proof ?? { text: `(${row}, ${col}) ${claim}.`, marks: { [index]: mark } };
  const lesson = proof && isRight(puzzle, cell) ? undefined : puzzle.easiest;
  /** @type {Shade} */
  const shade = [Number(risk.replace(/[<>]/, "")) / 100, risk, "%"];
  const at = (/** @type {number} */ other) => (other === index ? shade : undefined);
  const marks = { ...own.marks, ...lesson?.marks };
  const isKnownMine = (/** @type {number} */ other) => marks[other] === "mine" && other !== index;
  return {
    verdict,
    faces: faces.map((line, r) =>
      line.replace(/./g, (face, c) => (isKnownMine(r * cols + c) ? FLAG : face)),
    ),
    texts: [own.text, lesson?.text ?? ""],
    marks,
    shading: isRight(puzzle, cell) ? null : { at, common: null },
    safeCell: lesson ?? cell,
  };
}
