/** The form for a level of one's own. Nothing is dealt until Start. */

import { field } from "./controls.js";
import { button, element, setText } from "./dom.js";
import { countedMines, sizeOfLevel } from "./words.js";

/** @import { Level, Setup } from "../protocol.js" */

const NAMES = ["rows", "columns", "mines"];

export class CustomLevel {
  #inputs = NAMES.map(() => element("input", { type: "number", min: "1", inputmode: "numeric" }));
  #note = element("p", { class: "ms-note", role: "status" });
  root = element(
    "div",
    { class: "ms-custom" },
    ...NAMES.map((name, index) => field(name, this.#inputs[index])),
    this.#note,
  );
  #setup;
  #start;

  /**
   * @param {Setup} setup
   * @param {{ open: () => void, start: (level: Level) => void, cancel: () => void }} actions
   */
  constructor(setup, { open, start, cancel }) {
    this.#setup = setup;
    this.#start = start;
    const edit = () => {
      open();
      this.#inputs[0].focus({ preventScroll: true });
    };
    /** The button that gives the size, and opens the form, while the form is closed. */
    this.summary = button("ms-quiet ms-size", "", edit, "Change the size");
    this.root.append(
      button("ms-quiet", "Cancel", cancel),
      button("ms-primary", "Start", () => this.#submit()),
    );
    this.root.addEventListener("input", () => this.#check());
    for (const input of this.#inputs) {
      input.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" || event.shiftKey) return;
        event.preventDefault(); // or the key would go on to open Level, which gets the focus
        this.#submit();
      });
    }
  }

  /** @param {Level} level */
  fill(level) {
    for (const [index, input] of this.#inputs.entries()) input.value = String(level[index]);
    setText(this.summary, `${sizeOfLevel(level)}. Change…`);
    this.#check();
  }

  #submit() {
    const level = this.#check();
    if (level) this.#start(level);
  }

  /** Say what fits, or why this level is refused. Python checks it again. */
  #check() {
    const level = /** @type {Level} */ (this.#inputs.map((input) => input.valueAsNumber));
    const [rows, cols, mines] = level;
    const { maxSide, cellsPerMine } = this.#setup;
    const most = Math.floor((rows * cols - 1) / cellsPerMine);
    const invalid = NAMES.find((_, index) => !Number.isInteger(level[index]) || level[index] < 1);
    let fault = "";
    if (invalid) fault = `Give the ${invalid} as a whole number, 1 or more.`;
    else if (Math.max(rows, cols) > maxSide)
      fault = `A board has at most ${maxSide} rows and columns.`;
    else if (most === 0) fault = `A board needs at least ${cellsPerMine + 1} cells.`;
    else if (mines > most) fault = `Too many mines: this size fits at most ${most}.`;
    setText(this.#note, fault || `At most ${countedMines(most)} on a board this size.`);
    this.#note.classList.toggle("ms-refused", Boolean(fault));
    return fault ? undefined : level;
  }
}
