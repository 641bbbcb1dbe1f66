/** How counts are written. */

/** @param {number} count */
export const countedMines = (count) => `${count} ${count === 1 ? "mine" : "mines"}`;
