/** The quiet row of aids, and the help. */

import { button, element, setAttribute } from "./dom.js";

const HELP = [
  ["Reveal", "Click, tap, Space or Enter"],
  ["Flag", "Right click, Ctrl+click, long press or F"],
  ["Chord", "On a number: both buttons, double or middle click, long press or Space"],
  ["Move", "Arrows, Home, End, Page Up, Page Down"],
  ["Game", "N restarts, P pauses"],
  [
    "Aids",
    "H hints, W asks about a cell, O shows the odds, U undoes. An aided win sets no best time",
  ],
];

/** A list of what each input does, and the button that shows it. */
export class Help {
  /**
   * @param {string[][]} entries
   * @param {string} tooltip
   */
  constructor(entries, tooltip) {
    this.root = element(
      "dl",
      { class: "ms-help", hidden: "" },
      ...entries.flatMap(([what, how]) => [element("dt", {}, what), element("dd", {}, how)]),
    );
    this.button = button("ms-quiet ms-icon ms-ask", "Help", () => this.toggle(), tooltip);
    this.button.setAttribute("aria-expanded", "false");
  }

  toggle() {
    this.root.hidden = !this.root.hidden;
    setAttribute(this.button, "aria-expanded", !this.root.hidden);
  }
}

export class Tools {
  help = new Help(HELP, "Help (?)");
  #hint;
  #why;
  #odds;
  #undo;

  /**
   * @param {import("../input/commands.js").Commands} commands
   * @param {HTMLElement} why
   */
  constructor({ hint, odds, undo }, why) {
    this.#hint = button("ms-quiet", "Hint", hint, "Hint (H)");
    this.#why = why;
    this.#odds = button("ms-quiet", "Odds", odds, "Each cell's chance of a mine (O)");
    this.#undo = button("ms-quiet", "Undo", undo, "Undo (U)");
    const buttons = [this.#hint, this.#why, this.#odds, this.#undo, this.help.button];
    this.row = element("div", { class: "ms-tools" }, ...buttons);
  }

  /**
   * @param {import("../protocol.js").Play} play
   * @param {boolean} isLive
   */
  update({ canUndo, paused, odds }, isLive) {
    setAttribute(this.#odds, "aria-pressed", odds);
    for (const aid of [this.#hint, this.#why]) setAttribute(aid, "aria-disabled", !isLive);
    setAttribute(this.#odds, "aria-disabled", !isLive && !odds); // they can always be switched off
    setAttribute(this.#undo, "aria-disabled", !canUndo || paused);
  }
}
