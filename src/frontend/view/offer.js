/** The other game that a board offers: one to continue, or one that it can play without Python. */

import { button, element, setAttribute, setText } from "./dom.js";
import { describeLevel, minutesAndSeconds } from "./words.js";

export class Offer {
  #continue = button("ms-continue", "", () => this.#client.open(this.#client.offer?.id ?? ""));
  #note = element("p", { class: "ms-note" }, "A continued game sets no best time.");
  #unstick = button("ms-unstick", "", () => this.#client.startWithoutPython());
  root = element("div", { class: "ms-offer" }, this.#continue, this.#note, this.#unstick);
  #client;

  /** @param {import("../play/client.js").Client} client */
  constructor(client) {
    this.#client = client;
  }

  update() {
    const { log, setup, offer, isStuck, wanted } = this.#client;
    this.#continue.hidden = this.#note.hidden = !offer;
    this.#unstick.hidden = !isStuck;
    const isSeeded = log.header.seed !== null && log.status === "ready";
    setText(this.#unstick, isSeeded ? "Play an unseeded board" : "Play another board");
    if (!offer) return;
    const level = describeLevel(offer.level, setup.levels);
    setText(this.#continue, `Continue ${level}, ${minutesAndSeconds(offer.seconds)}`);
    setAttribute(this.#continue, "aria-disabled", Boolean(wanted));
  }
}
