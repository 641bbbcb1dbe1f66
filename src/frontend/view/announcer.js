/** One polite announcement for each thing that happens, for a screen reader. */

import { FLAG, isOpen, isOver, minesLeft } from "../play/rules.js";
import { element } from "./dom.js";
import { nameOf } from "./faces.js";
import { headlineOf } from "./result.js";
import { countedMines } from "./words.js";

/** @import { Shown } from "../play/client.js" */

/**
 * What happened to the cells, in words.
 * @param {string[]} before
 * @param {string[]} now
 * @param {number} mines
 */
function describeMove(before, now, mines) {
  let [count, was, face] = [0, "", ""];
  now.forEach((line, row) => {
    if (line === before[row]) return;
    for (let col = 0; col < line.length; col++) {
      if (line[col] !== before[row][col] && count++ === 0)
        [was, face] = [before[row][col], line[col]];
    }
  });
  if (!count) return "";
  if (face === FLAG || was === FLAG) {
    return `Flag ${face === FLAG ? "placed" : "removed"}, ${minesLeft(now, mines)} left`;
  }
  if (!isOpen(face)) return "Move undone";
  return count === 1 ? `Opened ${nameOf(face)}` : `Opened ${count} cells`;
}

/**
 * The most important difference between two states.
 * @param {Shown} before
 * @param {Shown} now
 */
function describe(before, now) {
  if (now.notice && now.notice !== before.notice) return now.notice;
  if (now.gameNumber !== before.gameNumber) {
    const [rows, cols, mines] = now.level;
    const kind = now.canUndo ? "Continued" : "New";
    return `${kind} game: ${rows} by ${cols}, ${countedMines(mines)}`;
  }
  if (isOver(now.status)) {
    const news = [
      isOver(before.status) ? "" : headlineOf(now),
      before.result ? "" : now.result?.remark,
      before.verdict ? "" : now.verdict?.text,
    ];
    return news.filter(Boolean).join(". ");
  }
  if (isOver(before.status)) return "Move undone";
  if (now.bot) return before.bot ? "" : "A bot is playing";
  if (now.paused) return before.paused ? "" : "Paused";
  if (before.paused) return "Resumed";
  const move = describeMove(before.faces, now.faces, now.level[2]);
  if (move || now.advice !== before.advice) return move || now.advice;
  return before.unplayed.length > now.unplayed.length ? "No change" : "";
}

export class Announcer {
  root = element("div", { class: "ms-unseen", "aria-live": "polite" });
  /** @type {Shown | undefined} */
  #before;

  /** @param {Shown} shown */
  update(shown) {
    if (this.#before) this.say(describe(this.#before, shown));
    this.#before = shown;
  }

  /** @param {string} text */
  say = (text) => {
    // A new node, so that the same words twice running are spoken twice.
    if (text) this.root.replaceChildren(element("span", {}, text));
  };
}
