/** The keyboard, and keeping it from the notebook, where `D D` would delete the cell. */

/** With Ctrl, Alt or ⌘, these keys would edit the notebook's cells, or they move our cursor. */
const KEPT_SHORTCUTS = /^([acmvxyz_]|Arrow.*|Home|End|Delete|Backspace)$/i;

/** A letter, a vowel sign or a digit of an alphabet other than the Latin one. */
const NOT_LATIN = /^(?![\p{Script=Latin}0-9])[\p{L}\p{M}\p{Nd}]/u;

/**
 * A key's name in lower case. Latin layouts, such as Dvorak, keep their own letters. On others,
 * such as Russian, a key stands for the Latin letter that is printed beside its own.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code }) {
  if (key === "؟") return "?";
  const isHebrewW = code === "KeyW" && /['׳]/.test(key);
  const printed = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return (printed && (NOT_LATIN.test(key) || isHebrewW) ? printed : key).toLowerCase();
}

/**
 * Whether a key is pressed where text is typed.
 * @param {KeyboardEvent} event
 */
export const isTyping = ({ target }) =>
  target instanceof Element && target.matches("textarea, [type=number]");

/**
 * Whether a key goes on to the notebook: Ctrl+S and F1 do, but plain letters are its commands.
 * @param {KeyboardEvent} event
 */
export function isForHost(event) {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return !KEPT_SHORTCUTS.test(keyName(event));
  return /^(Tab|Escape|F\d+)$/.test(key) || (key === "Enter" && shiftKey);
}

/**
 * The `keyName` of a key that may be one of our shortcuts, and "" for any other.
 * @param {KeyboardEvent} event
 */
export function plainKey(event) {
  const { ctrlKey, metaKey, altKey } = event;
  return ctrlKey || metaKey || altKey || isForHost(event) ? "" : keyName(event);
}

/**
 * Stop the keys that are pressed in `root` from reaching the notebook, except its own.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function keepKeys(root, signal) {
  root.tabIndex = -1; // a click between controls must not hand the keys back either
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!isForHost(event)) event.stopPropagation();
    const selectsAll = (event.ctrlKey || event.metaKey) && keyName(event) === "a";
    if (selectsAll && !isTyping(event)) event.preventDefault(); // it would take the whole page
  }
  root.addEventListener("keydown", onKey, { signal });
}

/**
 * Let Escape close something. With nothing to close, the key goes on to the notebook.
 * @param {HTMLElement} root
 * @param {() => boolean} isOn
 * @param {() => void} end
 * @param {AbortSignal} signal
 */
export function bindEscape(root, isOn, end, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "Escape" || !isOn()) return;
    event.stopPropagation();
    end();
  }
  root.addEventListener("keydown", onKey, { signal });
}

/**
 * A closed menu changes its value at the first arrow or letter. While a change would end a game,
 * allow it only in the open list.
 * @param {HTMLElement} root
 * @param {() => boolean} wouldEndGame
 * @param {AbortSignal} signal
 */
export function guardMenus(root, wouldEndGame, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target, altKey } = event;
    if (!(target instanceof HTMLSelectElement) || !wouldEndGame() || isForHost(event)) return;
    if (key === " " || key === "Enter" || (altKey && /^Arrow(Up|Down)$/.test(key))) return;
    event.preventDefault();
    try {
      if (key.startsWith("Arrow")) target.showPicker();
    } catch {
      // Safari and iframes deny this. Space still opens the list.
    }
  }
  root.addEventListener("keydown", onKey, { signal });
}

/**
 * Act on keys that are pressed in `root`, outside its fields.
 * @param {HTMLElement} root
 * @param {Record<string, () => void>} actions By `keyName`.
 * @param {AbortSignal} signal
 */
export function bindShortcuts(root, actions, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = actions[plainKey(event)];
    if (!action || isTyping(event) || event.target instanceof HTMLSelectElement) return;
    if (event.defaultPrevented) return; // a part within `root` has acted on it
    event.preventDefault();
    if (!event.repeat) action();
  }
  root.addEventListener("keydown", onKey, { signal });
}
