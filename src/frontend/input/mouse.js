/** The mouse. Mouse events, unlike pointer events, report each of two held buttons. */

import { sameCell } from "./gestures.js";

/** @import { Grid } from "../view/grid.js" */
/** @import { Gesture, GestureTarget, Intent } from "./gestures.js" */

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/**
 * What the held buttons ask for.
 * @param {MouseEvent} event
 * @returns {Intent}
 */
function intentOf({ button, buttons: held, ctrlKey }) {
  // A tap on a Mac's trackpad is over before its event is sent, so no button reads as held.
  const buttons = held || [LEFT, MIDDLE, RIGHT][button];
  if (buttons & MIDDLE || buttons === (LEFT | RIGHT)) return "chord";
  return buttons & RIGHT || ctrlKey ? "flag" : "click"; // Ctrl+click is a Mac's right click
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * @param {Grid} grid
 * @param {GestureTarget} gestures
 * @param {AbortSignal} signal
 */
export function bindMouse(grid, gestures, signal) {
  /** The press that a release will play. @type {{ gesture: Gesture, intent: Intent } | undefined} */
  let press;
  /**
   * Whether the mouse made the first click of a double click on the grid. That click may have been
   * on a button that has since gone, such as Resume. Or it was a tap: iOS repeats a double tap as
   * a mouse press if any element around the grid listens for `dblclick`.
   */
  let beganHere = false;

  function cancel() {
    press = undefined;
    gestures.hidePress();
  }

  /** @param {MouseEvent} event */
  function onAnyDown(event) {
    cancel();
    if (event.detail <= 1) beganHere = event.composedPath().includes(grid.root);
  }

  function onAnyTouch() {
    beganHere = false;
  }

  /** @param {MouseEvent} event */
  function onDown(event) {
    const cell = grid.cellOf(event.target);
    if (!cell || event.button > 2) return;
    event.preventDefault(); // no text selection, and no middle-button scrolling
    if (!beganHere) return;
    grid.moveCursor(cell, "focus");
    const [gesture, intent] = [gestures.begin(cell), intentOf(event)];
    if (intent === "flag" && gesture.flagsOnPress) return gesture.flag();
    press = { gesture, intent };
    gesture.showPress(intent === "chord");
  }

  /** @param {MouseEvent} event */
  function onMove({ target, buttons }) {
    if (!press) return;
    if (!buttons) return cancel(); // the button was released off the grid
    const cell = grid.cellOf(target);
    if (!cell) return gestures.hidePress();
    // A chord follows the pointer, since a quick player presses on the way to the number.
    if (press.intent === "chord") press.gesture = gestures.begin(cell);
    else press.gesture.drag?.(cell, press.intent);
    if (sameCell(press.gesture.cell, cell)) press.gesture.showPress(press.intent === "chord");
    else gestures.hidePress();
  }

  /** @param {MouseEvent} event */
  function onUp({ target }) {
    if (press && sameCell(press.gesture.cell, grid.cellOf(target))) press.gesture[press.intent]();
    cancel();
  }

  document.addEventListener("mousedown", onAnyDown, { capture: true, signal });
  document.addEventListener("touchstart", onAnyTouch, { capture: true, passive: true, signal });
  grid.root.addEventListener("mousedown", onDown, { signal });
  // Not `mouseover`: after a right press, Chromium sends one with no buttons at each repaint.
  grid.root.addEventListener("mousemove", onMove, { signal });
  grid.root.addEventListener("mouseleave", () => gestures.hidePress(), { signal });
  grid.root.addEventListener("mouseup", onUp, { signal });
  grid.root.addEventListener("contextmenu", swallow, { signal });
  grid.root.addEventListener("auxclick", swallow, { signal });
}
