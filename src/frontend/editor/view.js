/** One view of the editor: the board, and all that goes beside it. */

import { bindCursor } from "../input/cursor.js";
import { bindShortcuts, isTyping, keepKeys, keyName } from "../input/keys.js";
import { bindMouse } from "../input/mouse.js";
import { bindTouch } from "../input/touch.js";
import { COVERED } from "../play/rules.js";
import { Announcer } from "../view/announcer.js";
import { setProse } from "../view/coordinates.js";
import { button, element, setAttribute, setText } from "../view/dom.js";
import { Stage } from "../view/stage.js";
import { Help } from "../view/tools.js";
import { Waiting } from "../view/waiting.js";
import { Why } from "../view/why.js";
import { levelOf } from "./client.js";
import { faceKeys, Painter } from "./painter.js";
import { Palette } from "./palette.js";
import { SizeFields } from "./size.js";
import { Snippet } from "./snippet.js";
import { TextBox } from "./text.js";

const HELP = [
  ["Paint", "Click, drag, tap or Enter"],
  ["Flag", "Right click, Ctrl+click or long press"],
  ["Type", "0 to 8, F for a flag, Space or ? for covered. The cursor moves on"],
  ["Cover", "Delete or Backspace"],
  ["Move", "Arrows, Home, End, Page Up, Page Down"],
  ["Text", "Ctrl+V pastes a position, Ctrl+C copies it"],
  ["Tools", "W asks about a cell, O shows the odds, U or Ctrl+Z undoes"],
];

export class EditorView {
  root = element("div", { class: "ipymines ms-board ms-editor" });
  #announcer = new Announcer();
  #palette = new Palette(() => this.#why.switch(false));
  #odds = button("ms-quiet", "Odds", () => this.#toggleOdds(), "Each cell's chance of a mine (O)");
  #undo = button("ms-quiet", "Undo", () => this.#undoStep(), "Undo (U)");
  #clear = button("", "Clear", () => this.#client.clear(), "Cover every cell");
  #advice = element("p", { class: "ms-advice" });
  #common = element("p", { class: "ms-common" });
  #trouble = element("p", { class: "ms-trouble" });
  #showsOdds = true;
  /** The words that a screen reader was last given. @type {string | undefined} */
  #spoken;
  #client;
  #stage;
  #why;
  #painter;
  #size;
  #text;
  #snippet;
  #waiting;

  /**
   * @param {import("./client.js").EditorClient} client
   * @param {AbortSignal} signal
   */
  constructor(client, signal) {
    const { say } = this.#announcer;
    const wording = { need: () => this.#need(), unsaved: "Python has not seen your last edits." };
    this.#client = client;
    this.#stage = new Stage(this.root, signal);
    this.#stage.alwaysRuled = true;
    this.#stage.grid.root.ariaLabel = "Position to edit";
    this.#stage.grid.root.ariaReadOnly = "false";
    this.#why = new Why(this.#stage.grid, say, () => this.#followWhy());
    this.#painter = new Painter(this.#stage.grid, client, this.#palette, say);
    this.#size = new SizeFields(client.setup, (level) => client.ask({ type: "resize", level }));
    this.#text = new TextBox(client, this.root, say, signal);
    this.#snippet = new Snippet(client);
    this.#waiting = new Waiting(client, wording, say, signal);

    const help = new Help(HELP, "Help");
    const tools = [this.#why.button, this.#odds, this.#undo, this.#text.button, help.button];
    // Messages that appear by themselves come last, so that no button moves under the pointer.
    const side = element(
      "div",
      { class: "ms-side", tabindex: "-1" },
      ...[element("div", { class: "ms-tools" }, ...tools), this.#text.root, this.#snippet.root],
      this.#size.note,
      ...[this.#why.prompt, this.#waiting.root, this.#trouble, this.#advice, this.#common],
      ...[help.root, this.#announcer.root],
    );
    const panel = element(
      "div",
      { class: "ms-panel" },
      ...[this.#size.menu, this.#clear, ...this.#size.numbers, this.#palette.root],
    );
    this.root.append(panel, this.#stage.root, side);
    this.#bind(signal);
    help.bind(this.root, signal);
  }

  update() {
    const { shown, notice, canUndo } = this.#client;
    const { outdated, advice, faces } = shown;
    const shading = this.#showsOdds ? shown.shading : null;
    this.#stage.update({ ...shown, shading }, null, outdated ? "" : advice);
    this.#size.update(levelOf(shown));
    this.#text.update();
    this.#snippet.update();
    setAttribute(this.#odds, "aria-pressed", this.#showsOdds);
    setAttribute(this.#undo, "aria-disabled", !canUndo);
    setAttribute(this.#clear, "aria-disabled", !faces.join("").replaceAll(COVERED, ""));

    const trouble = [notice, outdated ? "" : shown.warning].filter(Boolean).join("\n");
    setText(this.#trouble, trouble);
    setProse(this.#advice, advice);
    setText(this.#common, shading?.common ? `Every unshaded cell: ${shading.common}` : "");
    // Outdated words fade where they stand, so that a quick kernel's next ones come with no jump.
    for (const words of [this.#advice, this.#common])
      setAttribute(words, "aria-hidden", outdated || null);
    if (!outdated) this.#speak([trouble, advice].filter(Boolean).join("\n"));
    this.#waiting.update();
  }

  /** @param {AbortSignal} signal */
  #bind(signal) {
    const [{ grid }, palette] = [this.#stage, this.#palette];
    bindMouse(grid, this.#painter, signal);
    bindTouch(grid, this.#painter, signal);
    bindCursor(grid, signal);
    bindShortcuts(grid.root, this.#painter.keys, signal);
    bindShortcuts(
      palette.root,
      faceKeys((face) => palette.pick(face)),
      signal,
    );
    bindShortcuts(this.root, { o: () => this.#toggleOdds(), u: () => this.#undoStep() }, signal);
    keepKeys(this.root, signal);
    this.#why.bind(this.root, signal);
    this.root.addEventListener("keydown", (event) => {
      const { ctrlKey, metaKey, shiftKey } = event;
      if (keyName(event) !== "z" || !(ctrlKey || metaKey) || shiftKey || isTyping(event)) return;
      event.preventDefault();
      this.#undoStep();
    });
  }

  /** What the user is waiting for, as the end of a sentence. */
  #need() {
    if (this.#client.awaits("read")) return " to read the text";
    return this.#client.awaits("hint") ? " to give a hint" : " to work out the odds";
  }

  /** @param {string} words */
  #speak(words) {
    if (this.#spoken !== undefined && words !== this.#spoken) this.#announcer.say(words);
    this.#spoken = words;
  }

  #followWhy() {
    this.#painter.isAsking = this.#why.isOn;
    if (!this.#why.isOn) this.#client.ask({ type: "hint", cell: null });
  }

  #toggleOdds() {
    this.#showsOdds = !this.#showsOdds;
    this.update();
  }

  #undoStep() {
    this.#announcer.say(this.#client.canUndo ? "Undone" : "Nothing to undo");
    this.#client.undo();
  }
}
