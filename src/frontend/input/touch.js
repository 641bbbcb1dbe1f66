/** Touch and pen: a tap is a click, and a long press flags or chords. All else is the browser's. */

/** @import { Grid } from "../view/grid.js" */
/** @import { Gesture, GestureTarget } from "./gestures.js" */

const LONG_PRESS_MS = 400;
const SLOP_PX = 10;
const DOUBLE_TAP = { ms: 400, px: 30 };

/**
 * @param {Grid} grid
 * @param {GestureTarget} gestures
 * @param {AbortSignal} signal
 */
export function bindTouch(grid, gestures, signal) {
  /** @type {{ gesture: Gesture, start: PointerEvent, done: AbortController } | undefined} */
  let touch;

  /** The last touch, if it fell on something else, such as Resume. @type {PointerEvent | undefined} */
  let elsewhere;

  /** @param {PointerEvent} event */
  function onAnyDown(event) {
    if (!event.composedPath().includes(grid.root)) elsewhere = event;
  }

  /**
   * Whether this ends a double tap on something that has since made way for the grid.
   * @param {PointerEvent} event
   */
  function isEcho({ timeStamp, clientX, clientY }) {
    if (!elsewhere || timeStamp - elsewhere.timeStamp > DOUBLE_TAP.ms) return false;
    return Math.hypot(clientX - elsewhere.clientX, clientY - elsewhere.clientY) < DOUBLE_TAP.px;
  }

  function cancel() {
    touch?.done.abort();
    touch = undefined;
    gestures.hidePress();
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    // A pen's barrel button is a right click, which mouse.js takes.
    if (event.pointerType === "mouse" || event.button !== 0) return;
    event.preventDefault(); // or mouse events would follow, and play the cell twice
    cancel();
    const cell = grid.cellOf(event.target);
    if (!cell || !event.isPrimary || isEcho(event)) return;
    const [gesture, done] = [gestures.begin(cell), new AbortController()];
    touch = { gesture, start: event, done };
    gesture.showPress(false);
    const timer = setTimeout(() => finish(() => gesture.chordOr("flag")), LONG_PRESS_MS);
    done.signal.addEventListener("abort", () => clearTimeout(timer));
    // The second finger of a pinch may land anywhere on the page.
    document.addEventListener("pointerdown", cancel, { capture: true, signal: done.signal });
  }

  /** @param {() => void} act */
  function finish(act) {
    if (touch) grid.moveCursor(touch.gesture.cell, "focus");
    cancel();
    act();
  }

  /** @param {PointerEvent} event */
  function onMove({ clientX, clientY }) {
    const start = touch?.start;
    if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLOP_PX) cancel();
  }

  document.addEventListener("pointerdown", onAnyDown, { capture: true, signal });
  grid.root.addEventListener("pointerdown", onDown, { signal });
  grid.root.addEventListener("pointermove", onMove, { signal });
  grid.root.addEventListener("pointerup", () => touch && finish(touch.gesture.click), { signal });
  grid.root.addEventListener("pointercancel", cancel, { signal });
  signal.addEventListener("abort", cancel);
}
