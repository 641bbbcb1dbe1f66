/** The quiet row of aids, and the help. */

import { button, element, setAttribute } from "./dom.js";

const HELP = [
  ["Reveal", "Click, tap, Space or Enter"],
  ["Flag", "Right click, Ctrl+click, long press or F"],
  ["Chord", "On a number: both buttons, double or middle click, long press or Space"],
  ["Move", "Arrows, Home, End, Page Up, Page Down"],
  ["Game", "N restarts, P pauses"],
];
const AIDS = [
  "Aids",
  "H hints, W asks about a cell, O shows the odds, U undoes. An aided win sets no best time",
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
  #client;
  #hint;
  #why;
  #odds;
  #undo;

  /**
   * @param {import("../play/client.js").Client} client
   * @param {import("../input/commands.js").Commands} commands
   * @param {HTMLElement} why
   */
  constructor(client, { hint, odds, undo }, why) {
    this.#client = client;
    this.help = new Help(client.hasKernel ? [...HELP, AIDS] : HELP, "Help (?)");
    this.#hint = button("ms-quiet", "Hint", hint, "Hint (H)");
    this.#why = why;
    this.#odds = button("ms-quiet", "Odds", odds, "Each cell's chance of a mine (O)");
    this.#undo = button("ms-quiet", "Undo", undo, "Undo (U)");
    const buttons = [this.#hint, this.#why, this.#odds, this.#undo, this.help.button];
    this.row = element("div", { class: "ms-tools" }, ...buttons);
  }

  update() {
    const { shown, hasKernel, isLive, wantsOdds, mayUndo } = this.#client;
    this.row.hidden = !shown.play && !hasKernel;
    for (const aid of [this.#hint, this.#odds, this.#undo]) aid.hidden = !shown.play || !hasKernel;
    [this.#why.hidden, this.help.button.hidden] = [!hasKernel, !shown.play];
    // Alone in its row, an icon would look lost.
    for (const name of ["ms-icon", "ms-ask"]) this.help.button.classList.toggle(name, hasKernel);
    setAttribute(this.#odds, "aria-pressed", wantsOdds);
    setAttribute(this.#hint, "aria-disabled", !isLive);
    setAttribute(this.#why, "aria-disabled", !isLive && !shown.replay);
    setAttribute(this.#odds, "aria-disabled", !isLive && !wantsOdds); // they can always go off
    setAttribute(this.#undo, "aria-disabled", !mayUndo);
  }
}
