/** Cells that are named in words, as "(5, 8)". */

import { element } from "./dom.js";

/** @import { Cell } from "../protocol.js" */

const COORDINATE = /(\(\d+, \d+\))/;
const COORDINATE_OR_PATTERN = /(\(\d+, \d+\)|\d(?:-\d)+)/;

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
 * Set an element's text, so that no line breaks inside a coordinate, or a pattern such as "1-2-1".
 * @param {Element} target
 * @param {string} text
 */
export function setProse(target, text) {
  if (target.textContent === text) return;
  const parts = text
    .split(COORDINATE_OR_PATTERN)
    .map((part, index) => (index % 2 ? element("span", { class: "ms-unbroken" }, part) : part));
  target.replaceChildren(...parts.filter(Boolean));
}
