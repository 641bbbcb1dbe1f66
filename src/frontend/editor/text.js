/** The position as text, in and out: by the clipboard, or by a box where that is denied. */

import { copyFrom } from "../hosts/clipboard.js";
import { field } from "../view/controls.js";
import { button, element, setAttribute, setText } from "../view/dom.js";
import { capitalized } from "../view/words.js";
import { levelOf } from "./client.js";

/** @import { Position } from "./protocol.js" */

/** Well over the largest board. A message of many megabytes would break the connection. */
const LONGEST = 1_000_000;

/**
 * As `Position.save` writes it.
 * @param {Position} position
 */
function textOf(position) {
  const [rows, cols, mines] = levelOf(position);
  return [`${cols}x${rows}x${mines}`, ...position.faces].join("\n");
}

export class TextBox {
  button = button(
    "ms-quiet",
    "Text",
    () => this.#toggle(),
    "Paste or copy the position, or a crop",
  );
  #box = element("textarea", {
    "aria-label": "Position as text",
    wrap: "off",
    spellcheck: "false",
  });
  #within = element("select", {}, new Option("Not a crop", ""));
  #corner = [0, 1].map(() =>
    element("input", { type: "number", min: "0", inputmode: "numeric", placeholder: "middle" }),
  );
  #cornerFields = [field("at row", this.#corner[0]), field("at column", this.#corner[1])];
  #note = element("span", { class: "ms-note", role: "status" });
  #refusal = element("p", { class: "ms-trouble", role: "status" });
  root = element(
    "div",
    { class: "ms-text", hidden: "" },
    this.#box,
    element("div", { class: "ms-panel" }, field("crop of", this.#within), ...this.#cornerFields),
    element(
      "div",
      { class: "ms-actions" },
      button("ms-primary", "Read", () => this.#read()),
      button("", "Copy position", () => this.#copy()),
      this.#note,
    ),
    this.#refusal,
  );
  /**
   * What the box shows: the board's own text, the user's unread text, or a crop that has just been
   * read, which stays so that the user can try it in another place.
   * @type {"board" | "unread" | "read"}
   */
  #contents = "board";
  /** The board's text at the last update. */
  #board = "";
  #isReading = false;
  #client;

  /**
   * @param {import("./client.js").EditorClient} client
   * @param {HTMLElement} view Ctrl+V and Ctrl+C work anywhere in it, outside its fields.
   * @param {(text: string) => void} say
   * @param {AbortSignal} signal
   */
  constructor(client, view, say, signal) {
    this.#client = client;
    const names = Object.keys(client.setup.levels);
    this.#within.append(...names.map((name) => new Option(capitalized(name), name)));
    this.#within.addEventListener("change", () => this.update());
    this.#box.addEventListener("input", () => {
      this.#contents = "unread";
      this.update();
    });

    /** @param {ClipboardEvent} event */
    const onClipboard = (event) => {
      const { type, clipboardData } = event;
      const isInField = view.querySelector("textarea:focus, [type=number]:focus");
      if (!view.matches(":focus-within") || isInField || !clipboardData) return;
      if (type === "copy" && view.contains(selectedNode())) return;
      event.preventDefault();
      event.stopPropagation();
      if (type === "paste") return this.#paste(clipboardData.getData("text/plain"));
      clipboardData.setData("text/plain", textOf(client.shown));
      say("Position copied");
    };
    // Outside a field, a browser sends these events to the selection, which may be anywhere.
    document.addEventListener("paste", onClipboard, { capture: true, signal });
    document.addEventListener("copy", onClipboard, { capture: true, signal });
  }

  update() {
    const { shown } = this.#client;
    const board = textOf(shown);
    if (this.#isReading && !this.#client.awaits("read")) {
      this.#isReading = false;
      this.#refuse(shown.refusal);
      if (this.#contents === "read" && !this.#within.value) this.#showBoard();
    } else if (this.#contents === "read" && board !== this.#board) this.#showBoard();
    if (board !== this.#board || this.#contents === "unread")
      setText(this.#note, this.#contents === "unread" ? "Not read yet" : "");
    this.#board = board;
    setAttribute(this.button, "aria-expanded", !this.root.hidden);
    for (const corner of this.#cornerFields) corner.hidden = !this.#within.value;
    if (this.root.hidden || this.#contents !== "board" || this.#box.value === board) return;
    this.#box.value = board;
  }

  /** Go back to the board's own text, which is no crop. */
  #showBoard() {
    this.#contents = "board";
    this.#within.value = "";
    this.#refuse("");
  }

  #toggle() {
    this.root.hidden = !this.root.hidden;
    this.#showBoard();
    this.update();
    if (this.root.hidden) return;
    this.#box.focus({ preventScroll: true });
    this.#box.setSelectionRange(0, this.#box.value.length, "backward"); // so a paste replaces it
  }

  /** @param {string} text */
  #paste(text) {
    this.#box.value = text.slice(0, LONGEST + 1);
    this.#read();
  }

  #read() {
    const [text, within] = [this.#box.value, this.#within.value || null];
    const [row, col] = this.#corner.map((input) => input.valueAsNumber);
    const isPlaced =
      within && this.#corner.some(({ value, validity }) => value || validity.badInput);
    if (text.length > LONGEST) return this.#refuse("This text is too long to be a board.");
    if (isPlaced && ![row, col].every(Number.isSafeInteger))
      return this.#refuse(
        "Give both the row and the column of the crop's top left cell, or neither.",
      );
    this.#refuse("");
    this.#contents = "read";
    this.#isReading = true;
    this.#client.ask({ type: "read", text, within, corner: isPlaced ? [row, col] : null });
  }

  async #copy() {
    this.#showBoard();
    this.update();
    setText(this.#note, await copyFrom(this.#box));
  }

  /** @param {string} why Empty if all is well. */
  #refuse(why) {
    if (why) {
      this.root.hidden = false; // so that the user can mend the text
      this.#contents = "unread";
    }
    setAttribute(this.button, "aria-expanded", !this.root.hidden);
    setText(this.#refusal, why);
    setText(this.#note, "");
  }
}

/** Where the words that the user has selected begin, if there are any. */
function selectedNode() {
  const selection = getSelection();
  return selection && !selection.isCollapsed ? selection.anchorNode : null;
}
