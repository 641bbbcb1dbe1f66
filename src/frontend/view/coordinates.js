/** Cells that are named in words, as "(5, 8)". */

import { element } from "./dom.js";

/** @import { Cell } from "../protocol.js" */

const COORDINATE = /(\(\d+, \d+\))/;
const COORDINATE_OR_PATTERN = /(\(\d+, \d+\)|\d(?:-\d)+)/;
const SENTENCE_START = /(?<=\. )/;
const LONG_TEXT = 160;

/**
 * @param {string} text
 * @returns {Cell[]}
 */
export function cellsNamedIn(text) {
  const named = text.split(COORDINATE).filter((_, index) => index % 2);
  return named.map((name) => {
    const [row, col] = name.slice(1, -1).split(", ").map(Number);
    return { row, col };
  });
}

/**
 * Set an element's text. A long one, such as a proof in steps, gives each sentence its own line.
 * @param {Element} target
 * @param {string} text
 */
export function setProse(target, text) {
  if (target.textContent === text) return;
  const sentences = text.split(SENTENCE_START);
  const line = (/** @type {string} */ sentence) =>
    element("span", { class: "ms-sentence" }, ...partsOf(sentence));
  target.replaceChildren(...(text.length > LONG_TEXT ? sentences.map(line) : partsOf(text)));
}

/**
 * A text in which no line breaks inside a coordinate, or a pattern such as "1-2-1".
 * @param {string} text
 */
function partsOf(text) {
  return text
    .split(COORDINATE_OR_PATTERN)
    .map((part, index) => (index % 2 ? element("span", { class: "ms-unbroken" }, part) : part))
    .filter(Boolean);
}
