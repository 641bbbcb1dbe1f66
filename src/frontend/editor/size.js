/** The editor's level, rows, columns and total. */

import { field } from "../view/controls.js";
import { element, setText } from "../view/dom.js";
import { capitalized } from "../view/words.js";

/** @import { Level } from "../protocol.js" */

const NAMES = ["rows", "columns", "mines"];
const CUSTOM = "custom";

export class SizeFields {
  #menu = element("select");
  /** Why a number was refused. */
  note = element("p", { class: "ms-trouble", role: "status" });
  /** @type {Level} */
  #level = [0, 0, -1];
  #inputs;
  #levels;
  #resize;

  /**
   * @param {import("./protocol.js").Setup} setup
   * @param {(level: Level) => void} resize
   */
  constructor({ levels, maxSide, mostMines }, resize) {
    this.#levels = levels;
    this.#resize = resize;
    this.#inputs = NAMES.map((name, index) => {
      const [min, max] = (name === "mines" ? [0, mostMines] : [1, maxSide]).map(String);
      const input = element("input", {
        type: "number",
        inputmode: "numeric",
        required: "",
        min,
        max,
      });
      // Not on each key: on the way to 16 rows, the 1 would cut off all but the first.
      input.addEventListener("change", () => this.#commit(index));
      return input;
    });
    const names = [...Object.keys(levels), CUSTOM];
    this.#menu.append(...names.map((name) => new Option(capitalized(name), name)));
    this.#menu.options[names.length - 1].disabled = true; // it only names what was typed
    this.#menu.addEventListener("change", () => resize(levels[this.#menu.value]));
    this.menu = field("level", this.#menu);
    this.numbers = NAMES.map((name, index) => field(name, this.#inputs[index]));
  }

  /** @param {Level} level */
  update(level) {
    if (String(level) === String(this.#level)) return;
    for (const [index, input] of this.#inputs.entries()) {
      // A number that is being typed is left alone.
      if (level[index] !== this.#level[index]) input.value = String(level[index]);
    }
    this.#level = level;
    const named = Object.entries(this.#levels).find(([, other]) => String(other) === String(level));
    this.#menu.value = named?.[0] ?? CUSTOM;
    setText(this.note, "");
  }

  /** @param {number} index */
  #commit(index) {
    const input = this.#inputs[index];
    if (input.validity.valid) {
      setText(this.note, "");
      return this.#resize(/** @type {Level} */ (this.#level.with(index, input.valueAsNumber)));
    }
    input.value = String(this.#level[index]);
    setText(
      this.note,
      `Give the ${NAMES[index]} as a whole number from ${input.min} to ${input.max}.`,
    );
  }
}
