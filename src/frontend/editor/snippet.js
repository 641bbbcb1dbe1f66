/** Python code that starts a game from the position, to be pasted into any notebook. */

import { copyFrom } from "../hosts/clipboard.js";
import { button, element, setAttribute, setText } from "../view/dom.js";

/** @param {import("./protocol.js").Position} position */
function codeOf({ faces, mines }) {
  return [
    "from ipymines import MinesweeperWidget, Position",
    "MinesweeperWidget(Position([",
    ...faces.map((line) => `    "${line}",`),
    `], mines=${mines}))`,
  ].join("\n");
}

export class Snippet {
  #button = button("", "Copy code to play", () => this.#copy());
  #note = element("p", { class: "ms-note", role: "status" });
  #box = element("textarea", { "aria-label": "Code", readonly: "", wrap: "off", hidden: "" });
  root = element("div", { class: "ms-snippet" }, this.#button, this.#note, this.#box);
  #client;

  /** @param {import("./client.js").EditorClient} client */
  constructor(client) {
    this.#client = client;
  }

  update() {
    const { shown } = this.#client;
    setAttribute(this.#button, "aria-disabled", !shown.playable);
    if (this.#box.hidden || this.#box.value === codeOf(shown)) return;
    // The position has changed since the code was copied.
    if (this.#box.matches(":focus")) this.#button.focus({ preventScroll: true });
    this.#box.hidden = true;
    setText(this.#note, "");
  }

  async #copy() {
    this.#box.value = codeOf(this.#client.shown);
    this.#box.hidden = false;
    setText(this.#note, `${await copyFrom(this.#box)}. Paste it into a cell, and run that.`);
  }
}
