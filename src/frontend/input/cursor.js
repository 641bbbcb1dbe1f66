/** The keys that move the grid's cursor, and those that play a cell. */

import { sameCell } from "./gestures.js";
import { isForHost, isTyping, plainKey } from "./keys.js";

/** @import { Grid } from "../view/grid.js" */
/** @import { Cell } from "../protocol.js" */

const PAGE_ROWS = 10;

/**
 * Where a key sends the cursor, if it is a key that moves it.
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
    PageUp: { row: row - PAGE_ROWS, col },
    PageDown: { row: row + PAGE_ROWS, col },
    Home: { row: ctrlKey ? 0 : row, col: 0 },
    End: { row: ctrlKey ? Infinity : row, col: Infinity },
  }[key];
}

/**
 * Move the cursor by keys.
 * @param {Grid} grid
 * @param {AbortSignal} signal
 */
export function bindCursor(grid, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = event.altKey ? undefined : destination(event, grid.cursor);
    if (!target || isForHost(event)) return;
    event.preventDefault();
    grid.showsCursor = true;
    grid.moveCursor(target, "focus and scroll");
  }
  grid.root.addEventListener("keydown", onKey, { signal });
}

/**
 * Let keys play a cell that the player can see: the cursor's, or else the one under the pointer.
 * Using the pointer hides the cursor. A key that has no such cell only shows the cursor again.
 * @param {HTMLElement} card With the pointer on a cell, the focus may be anywhere in here.
 * @param {Grid} grid
 * @param {Record<string, () => void>} actions By `keyName`. Each finds the cursor on its cell.
 * @param {AbortSignal} signal
 */
export function bindCellKeys(card, grid, actions, signal) {
  /** Where the pointer is, while it is over the grid. @type {PointerEvent | undefined} */
  let pointer;

  /** @param {PointerEvent} event */
  function onPointer(event) {
    // A mouse that is only nudged must not take the keys from the cursor.
    if (grid.showsCursor && !sameCell(pointer && grid.cellAt(pointer), grid.cellOf(event.target)))
      grid.showsCursor = false;
    pointer = event;
  }

  function onPointerLeave() {
    pointer = undefined;
  }

  function onPress() {
    grid.showsCursor = false;
  }

  /** @param {KeyboardEvent} event */
  function onKeyUp({ key }) {
    if (key === "Tab") grid.showsCursor = true;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = actions[plainKey(event)];
    if (!action || isTyping(event)) return;
    const pointed = grid.showsCursor ? undefined : pointer && grid.cellAt(pointer);
    // Enter stays with a focused button.
    if (!grid.cellOf(event.target) && (!pointed || event.key === "Enter")) return;
    event.preventDefault();
    if (event.repeat) return;
    if (pointed) grid.moveCursor(pointed, "focus");
    if (pointed || grid.isCursorInSight) return action();
    grid.showsCursor = true;
    grid.turnTo(grid.cursor);
  }

  grid.root.addEventListener("pointermove", onPointer, { signal });
  grid.root.addEventListener("pointerdown", onPointer, { signal });
  grid.root.addEventListener("pointerleave", onPointerLeave, { signal });
  card.addEventListener("pointerdown", onPress, { signal });
  card.addEventListener("keyup", onKeyUp, { signal });
  card.addEventListener("keydown", onKey, { capture: true, signal });
}
