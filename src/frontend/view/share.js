/** Sharing a win. Nothing leaves the page until the player picks a way. */

import { copyFrom } from "../hosts/clipboard.js";
import { button, element, setAttribute, setText } from "./dom.js";

/** Chromium on Windows ignores a longer `mailto:` link. */
const LONGEST_EMAIL_LINK = 2000;
const PAGE = "One file that plays this board in any browser, with your time to beat";

/** @param {string} name */
function link(name) {
  return element("a", { class: "ms-button", target: "_blank", rel: "noopener noreferrer" }, name);
}

export class Share {
  button = button("", "Share", () => this.#toggle());
  #text = element("textarea", { readonly: "", rows: "6", "aria-label": "Your message" });
  #email = link("E-mail");
  #whatsApp = link("WhatsApp");
  #note = element("span", { class: "ms-note", role: "status" });
  #wait = element("p", { class: "ms-waiting" }, "Waiting for the kernel to write your message.");
  #page;
  #ways;

  /** @param {() => void} askForPage */
  constructor(askForPage) {
    this.#page = button("", "Save as a page", askForPage, PAGE);
    const buttons = [button("", "Copy", () => this.#copy()), this.#email, this.#whatsApp];
    const actions = element("div", { class: "ms-actions" }, ...buttons, this.#page, this.#note);
    this.#ways = element("div", {}, actions, this.#text);
    this.root = element("div", { class: "ms-share", hidden: "" }, this.#wait, this.#ways);
    this.#show(false);
  }

  /**
   * @param {boolean} won
   * @param {string} message Empty until the kernel has written it.
   * @param {boolean} hasKernel
   */
  update(won, message, hasKernel) {
    this.button.hidden = !won || !(message || hasKernel);
    if (this.button.hidden) this.#show(false);
    [this.#wait.hidden, this.#ways.hidden] = [Boolean(message), !message];
    this.#page.hidden = !hasKernel;
    if (message === this.#text.value) return;
    setText(this.#text, message);
    const body = encodeURIComponent(message);
    this.#email.href = `mailto:?subject=Minesweeper&body=${body.replaceAll("%0A", "%0D%0A")}`;
    this.#email.hidden = this.#email.href.length > LONGEST_EMAIL_LINK;
    this.#whatsApp.href = `https://wa.me/?text=${body}`;
  }

  #toggle() {
    this.#show(Boolean(this.root.hidden));
    const text = this.#text.value;
    // A sheet that is denied or dismissed needs no word: the other ways are on show.
    if (text && !this.root.hidden) navigator.share?.({ text }).catch(() => {});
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
