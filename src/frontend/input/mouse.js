/** The mouse. Mouse events, unlike pointer events, report each of two held buttons. */

import { sameCell } from "./gestures.js";

/** @import { Grid } from "../view/grid.js" */
/** @import { Gesture, GestureTarget } from "./gestures.js" */

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/**
 * What the held buttons ask for.
 * @param {MouseEvent} event
 * @returns {"click" | "flag" | "chord"}
 */
function intentOf({ button, buttons: held, ctrlKey }) {
  // A tap on a Mac's trackpad is over before its event is sent, so no button reads as held.
  const buttons = held || [LEFT, MIDDLE, RIGHT][button];
  if (buttons & MIDDLE || buttons === (LEFT | RIGHT)) return "chord";
  return buttons & RIGHT || ctrlKey ? "flag" : "click"; // Ctrl+click is a Mac's right click
}

/**
 * @param {Grid} grid
 * @param {GestureTarget} gestures
 * @param {AbortSignal} signal
 */
export function bindMouse(grid, gestures, signal) {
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
    press = { gesture: gestures.begin(cell), intent: intentOf(event) };
    press.gesture.showPress(press.intent === "chord");
  }

  /** @param {MouseEvent} event */
  function onMove({ target, buttons }) {
    if (!buttons) press = undefined; // it was let go somewhere else
    const cell = grid.cellOf(target);
    if (press && cell) press.gesture.drag?.(cell, press.intent);
    if (press && sameCell(press.gesture.cell, cell)) {
      press.gesture.showPress(press.intent === "chord");
    } else gestures.hidePress();
  }

  /** @param {MouseEvent} event */
  function onUp({ target }) {
    if (press && sameCell(press.gesture.cell, grid.cellOf(target))) press.gesture[press.intent]();
    press = undefined;
    gestures.hidePress();
  }

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  document.addEventListener("mousedown", onAnyDown, { capture: true, signal });
  grid.root.addEventListener("mousedown", onDown, { signal });
  // Not `mouseover`: after a right press, Chromium sends one with no buttons at each repaint.
  grid.root.addEventListener("mousemove", onMove, { signal });
  grid.root.addEventListener("mouseleave", () => gestures.hidePress(), { signal });
  grid.root.addEventListener("mouseup", onUp, { signal });
  for (const type of ["contextmenu", "auxclick", "dblclick"]) {
    grid.root.addEventListener(type, swallow, { signal });
  }
}
