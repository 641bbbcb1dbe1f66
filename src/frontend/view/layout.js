/** How a card uses its room: the cells' size, and whether the controls go beside the board. */

import { element, setAttribute } from "./dom.js";

/** @typedef {{ rows: number, cols: number, cellSize: number | null }} Board */

/** In pixels, as styles/card.css has them: what a card adds to its board's width and height. */
const MARGINS = { wide: 36, narrow: 28, height: 36 };
const [SIDE_WIDTH, SCROLL_BAR, LONG_ROW_NUMBERS] = [306, 12, 12];
/** What a narrow card needs in full screen for its panel, its tools and a result. */
const CONTROLS_HEIGHT = 260;
/** With its margins, a board must fit 640 pixels, and should leave a laptop a line for its code. */
const [MOST_HEIGHT, USUAL_HEIGHT] = [600, 560];
/** A board that does not fit with the least cells has to scroll, and may as well have larger ones. */
const [LEAST_CELL, SCROLLING_CELL, FINGER_CELL] = [18, 22, 24];

/** @param {Board} board */
const isTall = ({ rows }) => rows * LEAST_CELL > MOST_HEIGHT;

/**
 * The cells' size in a card that may be as wide as it likes.
 * @param {Board} board
 */
function usualCell(board) {
  const { rows, cols, cellSize } = board;
  if (cellSize) return cellSize;
  if (isTall(board)) return SCROLLING_CELL;
  const byWidth = Math.max(Math.min(780 / cols, Math.max(352 / cols, 28), 40), SCROLLING_CELL);
  return Math.floor(Math.max(LEAST_CELL, Math.min(byWidth, USUAL_HEIGHT / rows)));
}

/**
 * The width of all of a card but its cells.
 * @param {Board} board
 * @param {boolean} wide
 */
function widthAround(board, wide) {
  const around = wide ? MARGINS.wide + SIDE_WIDTH : MARGINS.narrow;
  return around + (isTall(board) ? SCROLL_BAR + LONG_ROW_NUMBERS : 0);
}

/**
 * @param {Board} board
 * @param {number} width The card's.
 * @param {number | undefined} height The card's, if it fills the screen.
 */
function plan(board, width, height) {
  const { rows, cols } = board;
  const fixed = height ? null : board.cellSize;
  const usual = usualCell({ rows, cols, cellSize: fixed });
  // A small board keeps large cells, and one that scrolls anyway need not show all of itself.
  const needed = Math.min(cols * usual, Math.max(Math.min(cols * (fixed ?? LEAST_CELL), 720), 288));
  const wide = width >= needed + widthAround(board, true) && width > (height ?? 0);
  // A phone's page scrolls anyway, so there a board may be higher. A touch laptop's may not.
  const onPhone = !wide && matchMedia("(any-pointer: coarse)").matches;
  const inPage = onPhone ? Math.max(usual, FINGER_CELL) : usual;
  const most = height ? (height - (wide ? MARGINS.height : CONTROLS_HEIGHT)) / rows : inPage;
  const fitting = Math.floor(Math.min(most, (width - widthAround(board, wide)) / cols));
  const scrolling = Math.min(inPage, onPhone ? FINGER_CELL : SCROLLING_CELL);
  return { wide, cell: fixed ?? (fitting < LEAST_CELL ? scrolling : fitting) };
}

/**
 * The frame around a view: the card that it shares with the ipywidgets panel, or else its own.
 * @param {HTMLElement} view
 */
export const cardOf = (view) => /** @type {HTMLElement} */ (view.closest(".ms-card") ?? view);

export class Layout {
  /** @type {Board | undefined} */
  #board;
  #root;
  #stage;
  #onChange;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} stage
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(root, stage, onChange, signal) {
    this.#root = root;
    this.#stage = stage;
    this.#onChange = onChange;
    // Arranging the card changes its height. This element has its width alone, so it cannot loop.
    const probe = root.appendChild(element("div", { class: "ms-probe" }));
    const observer = new ResizeObserver(() => this.#arrange());
    observer.observe(probe);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {Board} board */
  update(board) {
    if (JSON.stringify(board) === JSON.stringify(this.#board)) return;
    this.#board = board;
    this.#arrange();
  }

  #arrange() {
    const [card, board] = [cardOf(this.#root), this.#board];
    if (!board) return;
    // The card is as wide as it wants or as the host allows, whichever way it is arranged.
    const wanted = board.cols * usualCell(board) + widthAround(board, true);
    card.style.setProperty("--ms-wanted", `${wanted}px`);
    const height = card.matches(":fullscreen") ? card.offsetHeight : undefined;
    const { wide, cell } = plan(board, card.offsetWidth || wanted, height);
    // On the card, these would make the browser restyle all the controls too.
    this.#stage.style.setProperty("--ms-cell", `${cell}px`);
    this.#stage.style.setProperty("--ms-cols", String(board.cols));
    card.style.setProperty("--ms-spare", height ? `${height - board.rows * cell}px` : null);
    setAttribute(card, "data-layout", wide ? "wide" : "narrow");
    this.#root.classList.toggle("ms-tall", isTall(board));
    this.#root.classList.toggle("ms-roomy", cell >= 28);
    this.#onChange();
  }
}
