/** The faces to paint with: a radio group that looks like a row of cells. */

import { newId } from "../play/connection.js";
import { COVERED, FLAG } from "../play/rules.js";
import { element } from "../view/dom.js";
import { nameOf } from "../view/faces.js";
import { capitalized } from "../view/words.js";

export const FACES = [COVERED, FLAG, ..."012345678"];

export class Palette {
  #radios;

  /** @param {() => void} onPick */
  constructor(onPick) {
    const name = newId(); // radios of one name form one group, across the whole page
    const swatches = FACES.map((value) => {
      const isNumber = /\d/.test(value);
      const label = isNumber ? value : capitalized(nameOf(value));
      const radio = element("input", { type: "radio", name, value, "aria-label": label });
      const look = element("span", { "data-face": value, "aria-hidden": "true" });
      if (isNumber) look.append(value);
      radio.checked = value === "1";
      radio.addEventListener("click", onPick); // arrow keys click too
      return element("label", { title: `${label} (${value})` }, radio, look);
    });
    this.root = element(
      "div",
      { class: "ms-palette", role: "radiogroup", "aria-label": "Paint with" },
      ...swatches,
    );
    this.#radios = [...this.root.querySelectorAll("input")];
  }

  get face() {
    return this.#radios.find(({ checked }) => checked)?.value ?? COVERED;
  }

  /** @param {string} face */
  pick(face) {
    const radio = this.#radios[FACES.indexOf(face)];
    radio.click();
    radio.focus({ preventScroll: true });
  }
}
