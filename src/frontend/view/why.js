/** Why?: while it is on, a click asks about its cell and changes nothing. */

import { bindEscape } from "../input/keys.js";
import { button, element, setAttribute } from "./dom.js";

const PROMPT = "Pick a cell to see why it is safe, a mine or neither. Press Why? again to stop.";

export class Why {
  button = button("ms-quiet", "Why?", () => this.switch(!this.isOn), "Ask about any cell (W)");
  prompt = element("p", { class: "ms-prompt" }, PROMPT);
  #grid;
  #say;
  #onSwitch;

  /**
   * @param {import("./grid.js").Grid} grid
   * @param {(text: string) => void} say
   * @param {() => void} onSwitch
   */
  constructor(grid, say, onSwitch) {
    this.#grid = grid;
    this.#say = say;
    this.#onSwitch = onSwitch;
    this.reset();
  }

  get isOn() {
    return !this.prompt.hidden;
  }

  /**
   * @param {HTMLElement} card Escape switches it off from anywhere in here.
   * @param {AbortSignal} signal
   */
  bind(card, signal) {
    const stop = () => this.switch(false);
    bindEscape(card, () => this.isOn, stop, signal);
  }

  /** @param {boolean} on */
  switch(on) {
    if (on === this.isOn) return;
    this.#show(on);
    this.#onSwitch();
    this.#say(on ? PROMPT : "Why? is off");
    if (on) this.#grid.moveCursor(this.#grid.cursor, "focus");
  }

  /** Switch it off and tell nobody, as for a new game. */
  reset() {
    this.#show(false);
  }

  /** @param {boolean} on */
  #show(on) {
    this.prompt.hidden = !on;
    setAttribute(this.button, "aria-pressed", on);
    this.#grid.root.classList.toggle("ms-asking", on);
  }
}
