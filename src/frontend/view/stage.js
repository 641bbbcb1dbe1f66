/** The grid in its frame: rulers while cells are named, and arrows where the board goes on. */

import { cellsNamedIn } from "./coordinates.js";
import { element } from "./dom.js";
import { Grid } from "./grid.js";
import { Layout } from "./layout.js";

export class Stage {
  grid = new Grid();
  #rulers = ["ms-row-ruler", "ms-col-ruler"].map((name) =>
    element("div", { class: `ms-ruler ${name}`, "aria-hidden": "true", hidden: "" }),
  );
  #edges = ["up", "down", "left", "right"].map((side) =>
    element("div", { class: "ms-edge", "data-side": side, hidden: "" }),
  );
  root = element("div", { class: "ms-stage" }, this.grid.scroller, ...this.#edges, ...this.#rulers);
  /** Whether the rulers show even while no cell is named. */
  alwaysRuled = false;
  /** The size and the named cells that the rulers were last drawn for. */
  #rulersKey = "";
  #layout;

  /**
   * @param {HTMLElement} view The element that holds this stage and what goes beside it.
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    let frame = 0;
    // Not at once: reading the scroll position would lay out a board that is still being built.
    const followScrollSoon = () => {
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        this.#followScroll();
      });
    };
    this.#layout = new Layout(view, this.root, followScrollSoon, signal);
    this.grid.scroller.addEventListener("scroll", () => this.#followScroll(), { signal });
    signal.addEventListener("abort", () => cancelAnimationFrame(frame));
  }

  /**
   * @param {import("./grid.js").Picture} picture
   * @param {number | null} cellSize
   * @param {string} text The words on show. Each cell that they name is marked.
   */
  update(picture, cellSize, text) {
    const [rows, cols] = [picture.faces.length, picture.faces[0].length];
    const named = cellsNamedIn(text).filter(({ row, col }) => row < rows && col < cols);
    const mentions = Object.fromEntries(named.map(({ row, col }) => [row * cols + col, "named"]));
    this.#layout.update({ rows, cols, cellSize });
    this.grid.update({ ...picture, marks: { ...mentions, ...picture.marks } });
    this.#drawRulers(named);
  }

  /**
   * How far down the visible part of the board a cell is, from 0 to 1.
   * @param {import("../protocol.js").Cell} cell
   */
  heightOf({ row }) {
    const { scrollTop, scrollHeight, clientHeight } = this.grid.scroller;
    const y = ((row + 0.5) / this.grid.rows) * scrollHeight - scrollTop;
    return Math.min(Math.max(y / clientHeight, 0), 1);
  }

  /** @param {import("../protocol.js").Cell[]} named */
  #drawRulers(named) {
    const { rows, cols } = this.grid;
    const key = JSON.stringify([rows, cols, named]);
    if (key === this.#rulersKey) return;
    this.#rulersKey = key;
    for (const [axis, ruler] of this.#rulers.entries()) {
      ruler.hidden = !named.length && !this.alwaysRuled;
      if (ruler.hidden) continue;
      const bold = named.map(({ row, col }) => (axis ? col : row));
      const numbers = Array.from({ length: axis ? cols : rows }, (_, number) =>
        element(bold.includes(number) ? "b" : "span", {}, String(number)),
      );
      ruler.replaceChildren(...numbers);
    }
    if (named.length) this.#followScroll();
  }

  #followScroll() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.grid.scroller;
    /** @type {Record<string, boolean>} */
    const goesOn = {
      up: scrollTop > 1,
      down: scrollTop + clientHeight < scrollHeight - 1,
      left: scrollLeft > 1,
      right: scrollLeft + clientWidth < scrollWidth - 1,
    };
    for (const edge of this.#edges) {
      edge.hidden = !goesOn[String(edge.dataset.side)];
      edge.style.width = `${clientWidth}px`; // so that it leaves the scroll bars clear
      edge.style.height = `${clientHeight}px`;
    }
    this.#rulers[0].style.setProperty("--ms-scrolled", `${-scrollTop}px`);
    this.#rulers[1].style.setProperty("--ms-scrolled", `${-scrollLeft}px`);
  }
}
