/** Giving the user a file. A host may block a download in silence, so its text is offered too. */

import { copyFrom } from "../hosts/clipboard.js";
import { download } from "../hosts/download.js";
import { button, element, setText } from "./dom.js";

export class FileOffer {
  #how = element("p", { class: "ms-note" });
  #text = element("textarea", { readonly: "", rows: "2", "aria-label": "The file's text" });
  #note = element("span", { class: "ms-note", role: "status" });
  root = element(
    "div",
    { class: "ms-share ms-file", hidden: "" },
    this.#how,
    this.#text,
    element(
      "div",
      { class: "ms-actions" },
      button("", "Copy the file's text", async () =>
        setText(this.#note, await copyFrom(this.#text)),
      ),
      this.#note,
    ),
  );

  /**
   * @param {string} name
   * @param {string} type
   * @param {string} text
   */
  give(name, type, text) {
    download(name, type, text);
    setText(this.#how, `No download? Copy this into a file named ${name}.`);
    setText(this.#note, "");
    this.#text.value = text;
    this.root.hidden = false;
  }
}
