/** What the ipywidgets panel cannot do for itself: keep its keys, and speak to a screen reader. */

import { setAttribute } from "./dom.js";
import { keepKeys } from "./keys.js";

/** Sent to the board when a control is used, so that it can tell if the kernel is silent. */
export const PANEL_USED = "ipymines:panel-used";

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
    relayUse(panel, stop.signal);
    describe(panel, stop.signal);
  });
  attached.observe(child);
  return () => {
    attached.disconnect();
    stop.abort();
  };
}

/**
 * @param {HTMLElement} panel
 * @param {AbortSignal} signal
 */
function relayUse(panel, signal) {
  const relay = () =>
    panel.parentElement?.querySelector(".ms-board")?.dispatchEvent(new Event(PANEL_USED));
  /** @param {Event} event */
  const onClick = ({ target }) => {
    if (!(target instanceof Element && target.closest("button"))) return;
    relay();
    // These buttons vanish when pressed, and keys would then fall to the notebook.
    const fold = panel.querySelector(".ms-fold");
    if (target.closest(".ms-stats") && fold instanceof HTMLElement) fold.focus();
  };
  /** @param {KeyboardEvent} event */
  const startOnEnter = ({ key, shiftKey, target }) => {
    const start = panel.querySelector(".ms-custom button");
    if (key !== "Enter" || shiftKey || !(target instanceof HTMLInputElement)) return;
    if (start instanceof HTMLElement) start.click();
  };
  panel.addEventListener("change", relay, { signal });
  panel.addEventListener("click", onClick, { signal });
  panel.addEventListener("keyup", startOnEnter, { signal });
}

/**
 * Give the toggles the ARIA states that ipywidgets leaves out.
 * @param {HTMLElement} panel
 * @param {AbortSignal} signal
 */
function describe(panel, signal) {
  function sync() {
    for (const toggle of panel.querySelectorAll(".ms-flag, .ms-pause, .ms-fold")) {
      const state = toggle.matches(".ms-fold") ? "aria-expanded" : "aria-pressed";
      setAttribute(toggle, state, toggle.matches(".mod-active"));
    }
    for (const note of panel.querySelectorAll(".ms-note")) setAttribute(note, "role", "status");
  }
  const observer = new MutationObserver(sync);
  observer.observe(panel, { subtree: true, childList: true, attributeFilter: ["class"] });
  signal.addEventListener("abort", () => observer.disconnect());
  sync();
}
