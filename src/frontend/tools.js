/** The quiet row under the board: how the game stands, the aids, and the help. */

import { button, element, setAttribute, setText } from "./dom.js";

/** @import { Command, Play } from "./types.js" */

const HELP = [
  ["Reveal", "Click, tap, Space or Enter"],
  ["Flag", "Right click, long press or F"],
  ["Chord", "On a number: double or middle click, long press, Space or Enter"],
  ["Move", "Arrows, Home, End, Page Up, Page Down"],
  ["Game", "N restarts, P pauses"],
  ["Aids", "H hints, O shows the odds, U undoes. An aided win sets no best time"],
];

export class Tools {
  #headline = element("p", { class: "ms-headline" });
  help = element(
    "dl",
    { class: "ms-help", hidden: "" },
    ...HELP.flatMap(([what, how]) => [element("dt", {}, what), element("dd", {}, how)]),
  );
  #helpButton = button("ms-quiet ms-icon ms-ask", "Help", () => this.toggleHelp(), "Help (?)");
  #hint;
  #odds;
  #undo;

  /**
   * @param {(command: Command) => void} ask
   * @param {() => void} toggleOdds
   */
  constructor(ask, toggleOdds) {
    this.#hint = button("ms-quiet", "Hint", () => ask("hint"), "Hint (H)");
    this.#odds = button("ms-quiet", "Odds", toggleOdds, "Each cell's chance of a mine (O)");
    this.#undo = button("ms-quiet", "Undo", () => ask("undo"), "Undo (U)");
    this.#helpButton.setAttribute("aria-expanded", "false");
    const buttons = [this.#hint, this.#odds, this.#undo, this.#helpButton];
    this.row = element("div", { class: "ms-tools" }, this.#headline, ...buttons);
  }

  /**
   * @param {Play} play
   * @param {boolean} odds
   */
  update({ result, canUndo, pause }, odds) {
    setText(this.#headline, result?.headline.replace(/ s$/, "\u00a0s") ?? "");
    this.#hint.hidden = this.#odds.hidden = result !== null;
    setAttribute(this.#odds, "aria-pressed", odds);
    // Not `disabled`, which would drop the focus, and with it the keys, on the notebook.
    setAttribute(this.#hint, "aria-disabled", pause === "asked");
    setAttribute(this.#undo, "aria-disabled", !canUndo || pause === "asked");
  }

  toggleHelp() {
    this.help.hidden = !this.help.hidden;
    setAttribute(this.#helpButton, "aria-expanded", !this.help.hidden);
  }
}
