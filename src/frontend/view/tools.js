/** The row of aids, the button for full screen, and the help. */

import { bindEscape } from "../input/keys.js";
import { button, element, setAttribute } from "./dom.js";

const RULES = [
  "Open every cell that is not a mine.",
  "A number counts the mines that touch it.",
  "Flag the mines that you find, if you like.",
];
const INPUTS = [
  ["Open", "Click, tap, Space or Enter"],
  ["Flag", "Right click, Ctrl+click, long press or F"],
  [
    "Chord",
    "Opens the rest around a number that has all its flags: both buttons, double or middle " +
      "click, long press or Space",
  ],
  ["Keys", "Point at a cell, or use the arrows. N\u00a0restarts, P\u00a0pauses"],
];
const UNDO = ["Undo", "U. A win after an undo sets no best time"];
const AIDS = ["Aids", "H hint, W why, O odds, U undo. An aided win sets no best time"];

/** A list of what each input does, and the button that shows the list. */
export class Help {
  /**
   * @param {string[][]} entries
   * @param {string} tooltip
   */
  constructor(entries, tooltip) {
    const rows = entries.flatMap(([what, how]) => [
      element("dt", {}, what),
      element("dd", {}, how),
    ]);
    this.root = element("div", { class: "ms-help", hidden: "" }, element("dl", {}, ...rows));
    this.button = button("ms-quiet ms-icon ms-ask", "Help", () => this.toggle(), tooltip);
    this.button.setAttribute("aria-expanded", "false");
  }

  /**
   * @param {HTMLElement} card Escape closes the help from anywhere in here.
   * @param {AbortSignal} signal
   */
  bind(card, signal) {
    const close = () => this.toggle();
    bindEscape(card, () => !this.root.hidden, close, signal);
  }

  toggle() {
    // Hiding the focused element would hand the keys to the notebook.
    if (this.root.matches(":focus-within")) this.button.focus({ preventScroll: true });
    this.root.hidden = !this.root.hidden;
    setAttribute(this.button, "aria-expanded", !this.root.hidden);
  }
}

export class Tools {
  #chordSwitch = element("input", { type: "checkbox" });
  #fullScreen = button("ms-quiet ms-icon ms-full-screen", "Full screen", () =>
    this.#toggleFullScreen(),
  );
  /** @type {HTMLElement | undefined} */
  #card;
  #client;
  #hint;
  #why;
  #odds;
  #undo;

  /**
   * @param {import("../play/client.js").Client} client
   * @param {import("../input/commands.js").Commands} commands
   * @param {HTMLElement} why
   * @param {(on: boolean) => void} setClickToChord
   */
  constructor(client, { hint, odds, undo }, why, setClickToChord) {
    this.#client = client;
    this.help = new Help(
      client.hasKernel ? [...INPUTS, AIDS] : [...INPUTS, UNDO],
      "Help and settings (?)",
    );
    this.help.root.prepend(...RULES.map((rule) => element("p", {}, rule)));
    this.help.root.append(element("label", {}, this.#chordSwitch, "One click on a number chords"));
    this.#chordSwitch.addEventListener("change", () => setClickToChord(this.#chordSwitch.checked));
    this.#fullScreen.title = "Full screen";
    this.#hint = button("ms-quiet", "Hint", hint, "Hint (H)");
    this.#why = why;
    this.#odds = button("ms-quiet", "Odds", odds, "Each cell's chance of a mine (O)");
    this.#undo = button("ms-quiet", "Undo", undo, "Undo (U)");
    const aids = [this.#hint, this.#why, this.#odds, this.#undo];
    this.row = element("div", { class: "ms-tools" }, ...aids, this.#fullScreen, this.help.button);
  }

  /**
   * @param {HTMLElement} card The element that fills the screen.
   * @param {AbortSignal} signal
   */
  bind(card, signal) {
    this.#card = card;
    this.help.bind(card, signal);
  }

  /** @param {boolean} clickToChord */
  update(clickToChord) {
    const { shown, hasKernel, isLive, mayUndo, reviewed } = this.#client;
    for (const aid of [this.#hint, this.#why, this.#odds]) aid.hidden = !hasKernel;
    this.#fullScreen.hidden = !document.fullscreenEnabled;
    this.#chordSwitch.checked = clickToChord;
    setAttribute(this.#fullScreen, "aria-pressed", this.#isFullScreen);
    setAttribute(this.#odds, "aria-pressed", shown.odds);
    setAttribute(this.#hint, "aria-disabled", !isLive);
    setAttribute(this.#why, "aria-disabled", !isLive && !reviewed);
    setAttribute(this.#odds, "aria-disabled", !isLive && !shown.odds); // they can always go off
    setAttribute(this.#undo, "aria-disabled", !mayUndo);
  }

  get #isFullScreen() {
    return Boolean(this.#card?.matches(":fullscreen"));
  }

  #toggleFullScreen() {
    if (this.#isFullScreen) document.exitFullscreen();
    else this.#card?.requestFullscreen();
  }
}
