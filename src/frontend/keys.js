/** The keyboard, and keeping it from the notebook, where `D D` would delete the cell. */

/** @import { Grid } from "./grid.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Cell } from "./types.js" */

const PAGE = 10;

/** @param {KeyboardEvent} event */
function isForHost({ key, shiftKey }) {
  return key === "Tab" || key === "Escape" || (key === "Enter" && shiftKey);
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function keepKeys(root, signal) {
  root.tabIndex = -1; // a click between controls must not hand the keys back either
  root.addEventListener("keydown", (event) => isForHost(event) || event.stopPropagation(), {
    signal,
  });
}

/**
 * Where a key sends the cursor, if it is one that does.
 * @param {KeyboardEvent} event
 * @param {Cell} from
 * @returns {Cell | undefined}
 */
function destination({ key, ctrlKey }, { row, col }) {
  return {
    ArrowUp: { row: row - 1, col },
    ArrowDown: { row: row + 1, col },
    ArrowLeft: { row, col: col - 1 },
    ArrowRight: { row, col: col + 1 },
    PageUp: { row: row - PAGE, col },
    PageDown: { row: row + PAGE, col },
    Home: { row: ctrlKey ? 0 : row, col: 0 },
    End: { row: ctrlKey ? Infinity : row, col: Infinity },
  }[key];
}

/**
 * @param {HTMLElement} root
 * @param {Grid} grid
 * @param {Hand} hand
 * @param {Record<string, () => void>} shortcuts By letter; they work anywhere on the board.
 * @param {AbortSignal} signal
 */
export function bindKeys(root, grid, hand, shortcuts, signal) {
  /** @type {Record<string, () => void>} */
  const onCell = {
    " ": () => hand.begin(grid.cursor).chordOr("reveal"),
    enter: () => hand.begin(grid.cursor).chordOr("reveal"),
    f: () => hand.begin(grid.cursor).flag(),
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (isForHost(event) || event.target instanceof HTMLTextAreaElement) return;
    const inGrid = grid.cellOf(event.target) !== undefined;
    const target = inGrid && !event.altKey ? destination(event, grid.cursor) : undefined;
    const key = event.ctrlKey || event.metaKey || event.altKey ? "" : event.key.toLowerCase();
    const action = (inGrid && onCell[key]) || shortcuts[key];
    if (target) grid.moveCursor(target, "focus and show");
    else if (!action) return;
    else if (!event.repeat) action();
    event.preventDefault();
  }

  keepKeys(root, signal);
  root.addEventListener("keydown", onKey, { signal });
  // The focus ring is for those who use keys. `:focus-visible` cannot tell, as we move the focus.
  root.addEventListener("keydown", () => root.classList.remove("ms-pointing"), { signal });
  root.addEventListener("keyup", () => root.classList.remove("ms-pointing"), { signal });
  root.addEventListener("pointerdown", () => root.classList.add("ms-pointing"), { signal });
}
