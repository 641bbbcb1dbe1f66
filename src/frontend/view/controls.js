/** Level, deal and the flag toggle, for a board that is shown without its ipywidgets panel. */

import { button, element, setAttribute } from "./dom.js";
import { capitalized } from "./words.js";

/**
 * @typedef {object} Choices What the controls offer, and what they do.
 * @property {Record<"level" | "deal", string[]>} options
 * @property {(name: "level" | "deal", value: string) => void} pick
 * @property {() => void} toggleFlagMode
 *
 * @typedef {object} Controls
 * @property {(values: { level: string, deal: string, flagMode: boolean, noFlags: boolean }) => void} show
 * @property {() => void} focus
 */

/**
 * A box that holds a label and its control.
 * @param {string} name
 * @param {HTMLElement} control
 */
export function field(name, control) {
  control.setAttribute("aria-label", capitalized(name));
  const label = element("span", { class: "ms-label", "aria-hidden": "true" }, capitalized(name));
  return element("div", { class: `ms-field ms-${name.replace(" ", "-")}-field` }, label, control);
}

/** @param {() => void} action */
export const flagToggle = (action) =>
  button("ms-icon ms-flag", "Flag mode", action, "Flag mode: a click places a flag");

/**
 * Put the menus, if wanted, before all that the panel holds, and the toggle after it.
 * @param {HTMLElement} panel
 * @param {Choices} choices
 * @param {boolean} withMenus
 * @returns {Controls}
 */
export function addControls(panel, { options, pick, toggleFlagMode }, withMenus) {
  const [level, deal] = /** @type {const} */ (["level", "deal"]).map((name) => {
    const select = element(
      "select",
      {},
      ...options[name].map((value) => new Option(capitalized(value), value)),
    );
    select.addEventListener("change", () => pick(name, select.value));
    return select;
  });
  const toggle = flagToggle(toggleFlagMode);
  if (withMenus) panel.prepend(field("level", level), field("deal", deal));
  panel.append(toggle);
  return {
    show(values) {
      [level.value, deal.value] = [values.level, values.deal];
      setAttribute(toggle, "aria-pressed", values.flagMode);
      setAttribute(toggle, "aria-disabled", values.noFlags);
    },
    focus: () => level.focus({ preventScroll: true }),
  };
}
