/** One polite announcement for each thing that happens, for a screen reader. */

import { FLAG, isOpen, isOver, minesLeft } from "../play/rules.js";
import { element } from "./dom.js";
import { nameOf } from "./faces.js";
import { headlineOf } from "./result.js";
import { countedMines } from "./words.js";

/** @import { Game, Shown } from "../play/predict.js" */

/**
 * What happened to the cells, in words.
 * @param {string[]} before
 * @param {string[]} now
 * @param {Game} play
 */
function describeMove(before, now, play) {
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
    return `Flag ${face === FLAG ? "placed" : "removed"}, ${minesLeft(now, play.level[2])} left`;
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
  const [was, play] = [before.play, now.play];
  if (now.notice && now.notice !== before.notice) return now.notice;
  if (now.replay?.verdict && !before.replay?.verdict) return now.replay.verdict;
  if (now.replay) return now.replay.caption === before.replay?.caption ? "" : now.replay.caption;
  if (!was || !play) return "";
  if (play.number !== was.number || String(play.level) !== String(was.level)) {
    const [rows, cols, mines] = play.level;
    const kind = play.canUndo ? "Continued" : "New";
    return `${kind} game: ${rows} by ${cols}, ${countedMines(mines)}`;
  }
  if (isOver(play.status)) {
    const remark = was.result ? "" : play.result?.remark;
    return [isOver(was.status) ? "" : headlineOf(play), remark].filter(Boolean).join(". ");
  }
  if (isOver(was.status)) return "Move undone";
  if (play.bot) return was.bot ? "" : "A bot is playing";
  if (play.paused) return was.paused ? "" : "Paused";
  if (was.paused) return "Resumed";
  const move = describeMove(before.faces, now.faces, play);
  if (move || play.advice !== was.advice) return move || play.advice;
  return was.unplayed.length > play.unplayed.length ? "No change" : "";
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
