/**
 * The browser's copies of the games that it has played. Each stays until the kernel has saved it,
 * so that the next board on the same records can send what this one could not.
 */

import { StoredTexts } from "./storage.js";

/** @import { Setup } from "../protocol.js" */

const MOST_CHARACTERS = 2_000_000;

export class Backups {
  /** Whether the latest copy could be stored. */
  #isWorking;
  /**
   * The copies that the kernel has been sent, with the number of the last request for each.
   * @type {Map<string, { place: StoredTexts, text: string, number: number }>}
   */
  #sent = new Map();
  #places;
  #recordsPersist;

  /** @param {Setup} setup */
  constructor({ records, oldRecords, recordsPersist }) {
    const names = [`logs-2/${records}`, ...(oldRecords ? [`documents-1/${oldRecords}`] : [])];
    this.#places = names.map((name) => new StoredTexts(name, MOST_CHARACTERS));
    this.#recordsPersist = recordsPersist;
    this.#isWorking = this.#places[0].set("trial", "");
    this.#places[0].delete("trial");
  }

  /** Colab gives each output storage of its own, which takes a write but does not last. */
  get areSafe() {
    return this.#isWorking && !(/** @type {any} */ (globalThis).google?.colab);
  }

  /**
   * @param {string} name Of this page's copy. Names sort by date, so the oldest copy makes room.
   * @param {string} text
   * @param {number} number Of the request that carries the latest event.
   */
  keep(name, text, number) {
    const [place] = this.#places;
    this.#isWorking = place.set(name, text);
    this.#sent.set(name, { place, text, number });
  }

  /**
   * Send what other pages have left.
   * @param {(text: string) => number} send Gives the number of its request.
   */
  sendOthers(send) {
    for (const place of this.#places) {
      for (const [name, text] of place.all()) {
        const sent = this.#sent.get(name);
        const isSent = sent && sent.text.length >= text.length;
        if (!isSent) this.#sent.set(name, { place, text, number: send(text) });
      }
    }
  }

  /**
   * Forget the copies that are saved.
   * @param {number} answered The last request that the kernel has handled.
   * @param {string[]} unsaved The games that it could not save.
   */
  dropSaved(answered, unsaved) {
    if (!this.#recordsPersist) return;
    for (const [name, { place, text, number }] of this.#sent) {
      if (number > answered || unsaved.some((id) => text.includes(id))) continue;
      this.#sent.delete(name);
      if (place.get(name) === text) place.delete(name); // else its own page has played on
    }
  }

  clear() {
    this.#sent.clear();
    for (const place of this.#places) for (const name of place.all().keys()) place.delete(name);
  }
}
