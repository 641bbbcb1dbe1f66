/** One polite announcement for each thing that happens, for a screen reader. */

import { element } from "./dom.js";
import { isOpen, nameOf } from "./faces.js";

/** @import { State } from "./types.js" */

/**
 * What happened to the cells, in words.
 * @param {State} before
 * @param {State} now
 */
function describeMove(before, now) {
  const changes = now.faces.flatMap((line, row) => {
    const old = before.faces[row];
    if (line === old) return [];
    return [...line].map((face, col) => [old[col], face]).filter(([was, face]) => was !== face);
  });
  if (!changes.length) return "";
  const [[was, face]] = changes;
  if (face === "F" || was === "F") {
    return `Flag ${face === "F" ? "placed" : "removed"}, ${now.play?.minesLeft} left`;
  }
  if (!isOpen(face)) return "Move undone";
  return changes.length === 1 ? `Opened ${nameOf(face)}` : `Opened ${changes.length} cells`;
}

/**
 * The most important difference between two states.
 * @param {State} before
 * @param {State} now
 */
function describe(before, now) {
  const [was, play] = [before.play, now.play];
  if (now.notice && now.notice !== before.notice) return now.notice;
  if (now.replay && !before.replay) return now.replay.verdict;
  if (now.replay) return now.replay.step === before.replay?.step ? "" : now.replay.caption;
  if (!was || !play) return "";
  if (play.game !== was.game) {
    const mines = play.minesLeft === 1 ? "1 mine" : `${play.minesLeft} mines`;
    return `New game: ${now.faces.length} by ${now.faces[0].length}, ${mines}`;
  }
  if (play.result) return was.result ? "" : `${play.result.headline}. ${play.result.remark}`;
  if (was.result) return "Move undone";
  if (play.pause === "asked") return was.pause === "asked" ? "" : "Paused";
  if (was.pause === "asked") return "Resumed";
  return describeMove(before, now) || (play.advice === was.advice ? "" : play.advice);
}

export class Announcer {
  root = element("div", { class: "ms-unseen", "aria-live": "polite" });
  /** @type {State | undefined} */
  #before;

  /**
   * @param {State} state
   * @param {string} otherwise What to say if nothing changed.
   */
  update(state, otherwise) {
    const before = this.#before;
    this.#before = state;
    if (before && before !== state) this.say(describe(before, state) || otherwise);
  }

  /** @param {string} text */
  say(text) {
    // A new node, so that the same words twice running are spoken twice.
    if (text) this.root.replaceChildren(element("span", {}, text));
  }
}
