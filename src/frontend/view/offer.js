/** The button on a ready board that continues the latest unfinished game. */

import { hasEnded } from "../hosts/ended.js";
import { button, setAttribute, setText } from "./dom.js";

/** @param {number} seconds */
function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

export class Offer {
  #id = "";
  #client;

  /** @param {import("../play/client.js").Client} client */
  constructor(client) {
    this.#client = client;
    this.root = button("ms-continue", "", () => client.ask({ type: "continue", id: this.#id }));
  }

  update() {
    const { play, scores } = this.#client.shown;
    const offer = play?.status === "ready" && !play.unplayed.length ? scores?.offer : null;
    this.root.hidden = !offer || hasEnded(offer.id);
    if (!offer) return;
    this.#id = offer.id;
    setText(this.root, `Continue ${offer.level}, ${minutesAndSeconds(offer.seconds)}`);
    setAttribute(this.root, "aria-disabled", Boolean(play?.absent));
  }
}
