/** The keyboard, and keeping it from the notebook, where `D D` would delete the cell. */

/** @import { Grid } from "../view/grid.js" */
/** @import { Cell } from "../protocol.js" */

const PAGE = 10;

/** With Ctrl, Alt or ⌘, these cut, paste, merge, move or undo the notebook's cells, or are ours. */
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
function isForHost(event) {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return !KEPT_SHORTCUTS.test(keyName(event));
  return /^(Tab|Escape|F\d+)$/.test(key) || (key === "Enter" && shiftKey);
}

/**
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
 * Let Escape end something. With nothing to end, it is the notebook's key.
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
 * A closed menu picks at the first arrow or letter. While a pick would cost something, it must be
 * made in the open list.
 * @param {HTMLElement} root
 * @param {() => boolean} isCostly
 * @param {AbortSignal} signal
 */
export function guardMenus(root, isCostly, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target, altKey } = event;
    if (!(target instanceof HTMLSelectElement) || !isCostly() || isForHost(event)) return;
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
 * Where a key sends the cursor, if it is one that does.
 * @param {KeyboardEvent} event
 * @param {Cell} from
 * @returns {Cell | undefined}
 */
function destination({ key, ctrlKey }, { row, col }) {
  return {
    ArrowUp: { row: row - 1, col },
    ArrowDown: { row: row + 1, col },
    ArrowLeft: { row, col: col - 1 },
    ArrowRight: { row, col: col + 1 },
    PageUp: { row: row - PAGE, col },
    PageDown: { row: row + PAGE, col },
    Home: { row: ctrlKey ? 0 : row, col: 0 },
    End: { row: ctrlKey ? Infinity : row, col: Infinity },
  }[key];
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
    const { target, ctrlKey, metaKey, altKey } = event;
    const inField = isTyping(event) || target instanceof HTMLSelectElement;
    const action = actions[keyName(event)];
    if (!action || inField || ctrlKey || metaKey || altKey || isForHost(event)) return;
    if (event.defaultPrevented) return; // a part within `root` has acted on it
    event.preventDefault();
    if (!event.repeat) action();
  }
  root.addEventListener("keydown", onKey, { signal });
}

/**
 * Move the grid's cursor by keys.
 * @param {HTMLElement} root The view that holds the grid.
 * @param {Grid} grid
 * @param {AbortSignal} signal
 */
export function bindCursor(root, grid, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = event.altKey ? undefined : destination(event, grid.cursor);
    if (!target || isForHost(event)) return;
    event.preventDefault();
    grid.moveCursor(target, "focus and scroll");
  }

  grid.root.addEventListener("keydown", onKey, { signal });
  // The focus ring is for those who use keys. `:focus-visible` cannot tell, as we move the focus.
  root.addEventListener("keydown", () => root.classList.remove("ms-pointing"), { signal });
  root.addEventListener("keyup", () => root.classList.remove("ms-pointing"), { signal });
  root.addEventListener("pointerdown", () => root.classList.add("ms-pointing"), { signal });
}
