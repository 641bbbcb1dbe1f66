/** What the ipywidgets panel cannot do for itself: work with the board, and keep the focus. */

import { setAttribute } from "./dom.js";
import { keepKeys } from "./keys.js";

/** Sent to the board when a control is used, so that it can tell if the kernel is silent. */
export const PANEL_USED = "ipymines:panel-used";
/** Sent to the board when the panel appears, which may be after the board. */
export const PANEL_SHOWN = "ipymines:panel-shown";

/**
 * The board or panel that is displayed together with this panel or board.
 * @param {Element} part
 * @param {".ms-board" | ".ms-panel"} kind
 */
export function partnerOf(part, kind) {
  const card = part.closest(".ms-card");
  if (card) return card.querySelector(kind);
  for (let box = part.parentElement; box?.closest(".widget-box"); box = box.parentElement) {
    const partner = box.querySelector(`${kind}:not(.ms-card *)`);
    if (partner) return partner;
  }
  return null;
}

/**
 * Tend the panel that holds `child`, once the host has put the two together.
 * @param {HTMLElement} child
 * @returns {() => void} A function that undoes it.
 */
export function tendPanel(child) {
  const stop = new AbortController();
  const attached = new ResizeObserver(() => {
    const panel = child.closest(".ms-panel");
    if (!(panel instanceof HTMLElement)) return;
    attached.disconnect();
    keepKeys(panel, stop.signal);
    relay(panel, stop.signal);
    watch(panel, stop.signal);
  });
  attached.observe(child);
  return () => {
    attached.disconnect();
    stop.abort();
  };
}

/**
 * Pass on to the board that a control was used, and any key that no field needs.
 * @param {HTMLElement} panel
 * @param {AbortSignal} signal
 */
function relay(panel, signal) {
  /** @param {Event} event */
  const tell = (event) => partnerOf(panel, ".ms-board")?.dispatchEvent(event);
  /**
   * @param {Event} event
   * @param {string} selector
   */
  const isIn = ({ target }, selector) => target instanceof Element && target.closest(selector);
  /** @param {KeyboardEvent} event */
  const onKeyUp = (event) => {
    const start = panel.querySelector(".ms-custom button");
    const submits = event.key === "Enter" && !event.shiftKey && isIn(event, "input");
    if (submits && start instanceof HTMLElement) start.click();
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const { key, repeat, ctrlKey, metaKey, altKey } = event;
    if (isIn(event, "input, select")) return;
    tell(new KeyboardEvent("keydown", { key, repeat, ctrlKey, metaKey, altKey }));
  };
  const used = () => tell(new Event(PANEL_USED));
  panel.addEventListener("change", used, { signal });
  panel.addEventListener("click", (event) => isIn(event, "button") && used(), { signal });
  panel.addEventListener("keydown", onKeyDown, { signal });
  panel.addEventListener("keyup", onKeyUp, { signal });
  tell(new Event(PANEL_SHOWN));
}

/**
 * As Python changes the panel, add the ARIA that ipywidgets leaves out, and catch a falling focus.
 * @param {HTMLElement} panel
 * @param {AbortSignal} signal
 */
function watch(panel, signal) {
  /** @type {EventTarget | null} */
  let focused = null;

  function mend() {
    for (const toggle of panel.querySelectorAll(".ms-flag, .ms-pause, .ms-fold")) {
      const state = toggle.matches(".ms-fold") ? "aria-expanded" : "aria-pressed";
      setAttribute(toggle, state, toggle.matches(".mod-active"));
    }
    for (const note of panel.querySelectorAll(".ms-note")) setAttribute(note, "role", "status");
    // The controls that can vanish are all next to this one.
    const fold = panel.querySelector(".ms-fold");
    const fell = focused instanceof Node && !focused.isConnected;
    if (fell && document.activeElement === document.body && fold instanceof HTMLElement) {
      fold.focus({ preventScroll: true });
    }
    if (fell) focused = null;
  }

  const observer = new MutationObserver(mend);
  observer.observe(panel, { subtree: true, childList: true, attributeFilter: ["class"] });
  /** @param {Event} event */
  const onFocus = ({ target }) => {
    focused = target;
  };
  panel.addEventListener("focusin", onFocus, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  mend();
}
