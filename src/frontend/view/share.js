/** Sharing a win. Nothing leaves the page until the player picks a way. */

import { copyFrom } from "../hosts/clipboard.js";
import { button, element, setAttribute, setText } from "./dom.js";

/** Chromium on Windows ignores a longer `mailto:` link. */
const LONGEST_EMAIL_LINK = 2000;

/** @param {string} name */
function link(name) {
  return element("a", { class: "ms-button", target: "_blank", rel: "noopener noreferrer" }, name);
}

export class Share {
  button = button("", "Share", () => this.#toggle());
  #text = element("textarea", { readonly: "", rows: "12", "aria-label": "Your message" });
  #email = link("E-mail");
  #whatsApp = link("WhatsApp");
  #note = element("span", { class: "ms-note", role: "status" });
  root = element(
    "div",
    { class: "ms-share", hidden: "" },
    this.#text,
    element(
      "div",
      { class: "ms-actions" },
      button("", "Copy", () => this.#copy()),
      this.#email,
      this.#whatsApp,
      this.#note,
    ),
  );

  /**
   * @param {boolean} won
   * @param {string} message Empty until the kernel has written it.
   */
  update(won, message) {
    this.button.hidden = !won;
    setAttribute(this.button, "aria-disabled", !message);
    if (message === this.#text.value) return;
    setText(this.#text, message);
    this.#show(false);
    const body = encodeURIComponent(message);
    this.#email.href = `mailto:?subject=Minesweeper&body=${body.replaceAll("%0A", "%0D%0A")}`;
    this.#email.hidden = this.#email.href.length > LONGEST_EMAIL_LINK;
    this.#whatsApp.href = `https://wa.me/?text=${body}`;
  }

  #toggle() {
    this.#show(Boolean(this.root.hidden));
    // A sheet that is denied or dismissed needs no word: the other ways are on show.
    if (!this.root.hidden) navigator.share?.({ text: this.#text.value }).catch(() => {});
  }

  /** @param {boolean} open */
  #show(open) {
    this.root.hidden = !open;
    setAttribute(this.button, "aria-expanded", open);
    setText(this.#note, "");
  }

  async #copy() {
    setText(this.#note, await copyFrom(this.#text));
  }
}
