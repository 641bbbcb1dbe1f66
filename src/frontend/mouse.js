/** The mouse. Mouse events, unlike pointer events, report each of two held buttons. */

import { sameCell } from "./hand.js";

/** @import { Grid } from "./grid.js" */
/** @import { Gesture, Hand } from "./hand.js" */

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/**
 * What the held buttons ask for.
 * @param {MouseEvent} event
 * @returns {"click" | "flag" | "chord"}
 */
function intentOf({ buttons, ctrlKey }) {
  if (buttons & MIDDLE || buttons === (LEFT | RIGHT)) return "chord";
  return buttons & RIGHT || ctrlKey ? "flag" : "click"; // Ctrl+click is a Mac's right click
}

/**
 * @param {Grid} grid
 * @param {Hand} hand
 * @param {AbortSignal} signal
 */
export function bindMouse(grid, hand, signal) {
  /** @type {{ gesture: Gesture, intent: ReturnType<typeof intentOf> } | undefined} */
  let press;
  /** False in a double click that began on something which has since made way, such as Resume. */
  let aimedHere = true;

  /** @param {MouseEvent} event */
  function onAnyDown(event) {
    if (event.detail <= 1) aimedHere = event.composedPath().includes(grid.root);
  }

  /** @param {MouseEvent} event */
  function onDown(event) {
    const cell = grid.cellOf(event.target);
    if (!cell || event.button > 2) return;
    event.preventDefault(); // no text selection, and no middle-button scrolling
    if (!aimedHere) return;
    grid.moveCursor(cell, "focus");
    press = { gesture: hand.begin(cell), intent: intentOf(event) };
    onOver(event);
  }

  /** @param {MouseEvent} event */
  function onOver({ target, buttons }) {
    if (!buttons) press = undefined; // it was let go somewhere else
    if (press && sameCell(press.gesture.cell, grid.cellOf(target))) {
      press.gesture.showPress(press.intent === "chord");
    } else hand.hidePress();
  }

  /** @param {MouseEvent} event */
  function onUp({ target }) {
    if (press && sameCell(press.gesture.cell, grid.cellOf(target))) press.gesture[press.intent]();
    press = undefined;
    hand.hidePress();
  }

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  document.addEventListener("mousedown", onAnyDown, { capture: true, signal });
  grid.root.addEventListener("mousedown", onDown, { signal });
  grid.root.addEventListener("mouseover", onOver, { signal });
  grid.root.addEventListener("mouseleave", () => hand.hidePress(), { signal });
  grid.root.addEventListener("mouseup", onUp, { signal });
  for (const type of ["contextmenu", "auxclick", "dblclick"]) {
    grid.root.addEventListener(type, swallow, { signal });
  }
}
