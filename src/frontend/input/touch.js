/**
 * Touch and pen: a tap is a click, and a long press flags or chords. A touch that starts or stops
 * a scroll does nothing.
 */

/** @import { Grid } from "../view/grid.js" */
/** @import { Gesture, GestureTarget } from "./gestures.js" */

const LONG_PRESS_MS = 400;
const VIBRATION_MS = 20;
/** A finger is at rest until it moves this far. */
const REST_PX = 2;
const DRAG_PX = 10;
const DOUBLE_TAP = { ms: 400, px: 30 };

/**
 * @param {PointerEvent} a
 * @param {PointerEvent} b
 */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/**
 * @param {Grid} grid
 * @param {GestureTarget} gestures
 * @param {AbortSignal} signal
 */
export function bindTouch(grid, gestures, signal) {
  /** @type {{ gesture: Gesture, start: PointerEvent, rest: PointerEvent, at: number } | undefined} */
  let touch;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** The last touch, if it fell on something else, such as Resume. @type {PointerEvent | undefined} */
  let elsewhere;
  /** Whether a finger has set a scroll going. A page also scrolls by itself, as a cell prints. */
  let isCoasting = false;

  function cancel() {
    clearTimeout(timer);
    touch = undefined;
    gestures.hidePress();
  }

  /** @param {"click" | "hold"} how */
  function finish(how) {
    if (!touch) return;
    const { gesture } = touch;
    cancel();
    grid.moveCursor(gesture.cell, "focus");
    if (how === "hold") navigator.vibrate?.(VIBRATION_MS); // the finger hides the cell
    gesture[how]();
  }

  /** A long press counts from when the finger came to rest, so a slow drag never makes one. */
  function restartLongPress() {
    clearTimeout(timer);
    timer = setTimeout(() => finish("hold"), LONG_PRESS_MS);
  }

  /**
   * Whether this is the second tap on a button that has since gone from over the grid.
   * @param {PointerEvent} event
   */
  function endsDoubleTapElsewhere(event) {
    if (!elsewhere || event.timeStamp - elsewhere.timeStamp > DOUBLE_TAP.ms) return false;
    return distance(event, elsewhere) < DOUBLE_TAP.px;
  }

  /** @param {PointerEvent} event */
  function onAnyDown(event) {
    if (touch) cancel(); // the second finger of a pinch may land anywhere on the page
    if (!event.composedPath().includes(grid.root)) elsewhere = event;
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    // A pen's barrel button is a right click, which mouse.js takes.
    if (event.pointerType === "mouse" || event.button !== 0) return;
    event.preventDefault(); // or mouse events would follow, and play the cell twice
    const cell = grid.cellOf(event.target);
    if (!cell || !event.isPrimary || endsDoubleTapElsewhere(event)) return;
    touch = { gesture: gestures.begin(cell), start: event, rest: event, at: event.timeStamp };
    touch.gesture.showPress(false);
    restartLongPress();
  }

  function onScrollBegin() {
    isCoasting = true;
    cancel();
  }

  function onScrollEnd() {
    if (isCoasting) cancel(); // the finger that is down has stopped the scroll
    isCoasting = false;
  }

  /**
   * An iframe gets no scroll events from the page around it. But in Chromium, a touch that stops
   * a scroll is not cancelable.
   * @param {TouchEvent} event
   */
  function onTouchStart({ cancelable }) {
    if (!cancelable) cancel();
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    if (!touch || distance(event, touch.rest) < REST_PX) return;
    if (distance(event, touch.start) > DRAG_PX) return cancel();
    touch.rest = event;
    restartLongPress();
  }

  /**
   * A short touch is played at its `click`: only the browser knows if it was meant for the scroll.
   * @param {PointerEvent} event
   */
  function onUp({ timeStamp }) {
    if (!touch) return;
    if (timeStamp - touch.at > LONG_PRESS_MS) return finish("hold"); // a shaky finger
    clearTimeout(timer);
    gestures.hidePress();
  }

  document.addEventListener("pointerdown", onAnyDown, { capture: true, signal });
  grid.root.addEventListener("pointerdown", onDown, { signal });
  grid.root.addEventListener("touchstart", onTouchStart, { passive: false, signal });
  grid.root.addEventListener("pointermove", onMove, { signal });
  grid.root.addEventListener("pointerup", onUp, { signal });
  grid.root.addEventListener("click", () => finish("click"), { signal });
  document.addEventListener("pointercancel", onScrollBegin, { capture: true, signal });
  for (const part of [document, grid.scroller]) // the scroller may be in a shadow root
    part.addEventListener("scrollend", onScrollEnd, { capture: true, signal });
  signal.addEventListener("abort", cancel);
}
