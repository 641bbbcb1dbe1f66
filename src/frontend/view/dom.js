/** Small helpers for building and patching elements. Text only ever goes in as text. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} classes
 * @param {string} name
 * @param {() => void} action
 * @param {string} [tooltip]
 */
export function button(classes, name, action, tooltip) {
  const made = element("button", { type: "button", class: `ms-button ${classes}` }, name);
  if (tooltip) made.title = tooltip;
  // We disable with `aria-disabled`: `disabled` would drop the focus, and the keys, on the notebook.
  made.addEventListener("click", () => made.ariaDisabled === "true" || action());
  return made;
}

/**
 * Set an element's text, leaving it alone (and any selection in it) if nothing changed.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Set an attribute, or remove it when there is no value.
 * @param {Element} target
 * @param {string} name
 * @param {string | boolean | null | undefined} value
 */
export function setAttribute(target, name, value) {
  if (value === null || value === undefined) target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}
