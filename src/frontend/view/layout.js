/** How a card uses its room: the cells' size, and whether the controls go beside the board. */

import { element, setAttribute } from "./dom.js";

/** In pixels, as styles/card.css has them: all of a card but its board, and what each layout adds. */
const [MARGINS, SIDE, NARROW_MARGIN] = [36, 306, 4];
/** With its margins, a board must fit 640 pixels, and should leave a laptop a line for its code. */
const [HIGHEST, HIGH] = [600, 560];
const [LEAST_CELL, LEAST_CELL_FOR_A_FINGER, SCROLLING_CELL] = [18, 24, 22];
const SCROLL_BAR = 12;

/**
 * @param {number} rows
 * @param {number} cols
 * @param {number | null} fixed The user's own cell size.
 * @param {number | undefined} room The card's width, once it has one.
 */
function plan(rows, cols, fixed, room) {
  const tall = rows * LEAST_CELL > HIGHEST;
  const roomy = Math.max(Math.min(780 / cols, Math.max(352 / cols, 28), 40), SCROLLING_CELL);
  const most =
    fixed ?? Math.floor(tall ? SCROLLING_CELL : Math.max(LEAST_CELL, Math.min(roomy, HIGH / rows)));
  const around = MARGINS + (tall ? SCROLL_BAR : 0);
  const wanted = cols * most + around + SIDE;
  // A small board keeps large cells, and one that scrolls anyway need not show all of itself.
  const needed = Math.min(cols * most, Math.max(Math.min(cols * (fixed ?? LEAST_CELL), 720), 288));
  const wide = (room ?? wanted) >= needed + around + SIDE;
  // A phone's page scrolls anyway. A touch laptop's must still show the whole board.
  const onPhone = !wide && matchMedia("(any-pointer: coarse)").matches;
  const least = fixed ?? (onPhone ? LEAST_CELL_FOR_A_FINGER : LEAST_CELL);
  const fitting = Math.floor(((room ?? wanted) - around - (wide ? SIDE : NARROW_MARGIN)) / cols);
  const cell = Math.max(least, Math.min(most, fitting < least ? SCROLLING_CELL : fitting));
  return { tall, wanted, wide, cell };
}

/**
 * The frame around a view: the card that it shares with the ipywidgets panel, or else its own.
 * @param {HTMLElement} view
 */
export const cardOf = (view) => /** @type {HTMLElement} */ (view.closest(".ms-card") ?? view);

export class Layout {
  /** It spans the card, and has no height, so that arranging the card never resizes it. */
  probe = element("div", { class: "ms-probe" });
  /** @type {[rows: number, cols: number, fixed: number | null] | undefined} */
  #board;
  #root;
  #onChange;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(root, onChange, signal) {
    this.#root = root;
    this.#onChange = onChange;
    root.append(this.probe);
    const observer = new ResizeObserver(() => this.#arrange());
    observer.observe(this.probe);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * @param {number} rows
   * @param {number} cols
   * @param {number | null} fixed
   */
  update(rows, cols, fixed) {
    if (String(this.#board) === String([rows, cols, fixed])) return;
    this.#board = [rows, cols, fixed];
    this.#arrange();
  }

  #arrange() {
    const card = cardOf(this.#root);
    if (!this.#board) return;
    // The card is as wide as it wants or as the host allows, whichever way it is arranged.
    card.style.setProperty("--ms-wanted", `${plan(...this.#board, undefined).wanted}px`);
    const { tall, wide, cell } = plan(...this.#board, card.offsetWidth || undefined);
    card.style.setProperty("--ms-cell", `${cell}px`);
    card.style.setProperty("--ms-cols", String(this.#board[1]));
    setAttribute(card, "data-layout", wide ? "wide" : "narrow");
    this.#root.classList.toggle("ms-tall", tall);
    this.#root.classList.toggle("ms-roomy", cell >= 28);
    this.#onChange();
  }
}
