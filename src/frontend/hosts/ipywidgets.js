/**
 * The panel's three ipywidgets controls. On their own they would talk to the kernel, which
 * merges their changes while it is busy, so we take their events and show their values.
 */

import { setAttribute } from "../view/dom.js";

/** @import { Choices, Controls } from "../view/controls.js" */

const BOX = ".widget-box, .widget-gridbox";

/**
 * Whether a board is displayed together with this panel.
 * @param {Element} board
 * @param {Element} panel
 */
export function areTogether(board, panel) {
  if (board.matches(":fullscreen")) return false;
  const card = board.closest(".ms-card");
  if (card || panel.closest(".ms-card")) return card === panel.closest(".ms-card");
  let box = board.closest(BOX);
  while (box && !box.contains(panel)) box = box.parentElement?.closest(BOX) ?? null;
  return box !== null;
}

/**
 * @param {HTMLElement} panel
 * @param {Choices} choices
 * @param {AbortSignal} signal
 * @returns {Controls}
 */
export function adoptControls(panel, choices, signal) {
  /** @type {Parameters<Controls["show"]>[0] | undefined} */
  let values;
  /** @param {"level" | "deal"} name */
  const menu = (name) =>
    /** @type {HTMLSelectElement | null} */ (panel.querySelector(`.ms-${name}-field select`));

  function show() {
    if (!values) return;
    for (const name of /** @type {const} */ (["level", "deal"])) {
      const select = menu(name);
      if (select) select.selectedIndex = choices.options[name].indexOf(values[name]);
    }
    const toggle = panel.querySelector(":scope > .ms-flag");
    if (!toggle) return;
    toggle.classList.toggle("mod-active", values.flagMode);
    setAttribute(toggle, "aria-pressed", values.flagMode);
    setAttribute(toggle, "aria-disabled", values.noFlags);
  }

  /** @param {Event} event */
  function onChange(event) {
    for (const name of /** @type {const} */ (["level", "deal"])) {
      const select = menu(name);
      if (!select || event.target !== select) continue;
      event.stopPropagation();
      choices.pick(name, choices.options[name][select.selectedIndex]);
    }
  }

  /** @param {Event} event */
  function onClick(event) {
    if (!(event.target instanceof Element && event.target.closest(".ms-flag"))) return;
    event.stopPropagation();
    choices.toggleFlagMode();
  }

  panel.addEventListener("change", onChange, { capture: true, signal });
  panel.addEventListener("click", onClick, { capture: true, signal });
  // A host adds a box's children one at a time.
  const observer = new MutationObserver(show);
  observer.observe(panel, { childList: true });
  signal.addEventListener("abort", () => observer.disconnect());
  return {
    show(latest) {
      values = latest;
      show();
    },
    focus: () => menu("level")?.focus({ preventScroll: true }),
  };
}
