/** One view of the puzzles: the board, and all that goes beside it. */

import { bindCellKeys, bindCursor } from "../input/cursor.js";
import { Gestures, sameCell } from "../input/gestures.js";
import { bindShortcuts, keepKeys } from "../input/keys.js";
import { bindMouse } from "../input/mouse.js";
import { bindTouch } from "../input/touch.js";
import { COVERED, FLAG, isOpen, minesLeft } from "../play/rules.js";
import { Announcer } from "../view/announcer.js";
import { flagToggle } from "../view/controls.js";
import { setProse } from "../view/coordinates.js";
import { button, element, setAttribute, setText } from "../view/dom.js";
import { Stage } from "../view/stage.js";
import { Help } from "../view/tools.js";
import { Waiting } from "../view/waiting.js";
import { countedMines } from "../view/words.js";
import { isRight, marking } from "./marking.js";
import { Score } from "./score.js";

/** @import { Action, Cell } from "../protocol.js" */

const TASK = "Find a safe cell";
const RULE = "Any cell that must be safe is right. A guess is not, however lucky.";
const HELP = [
  ["Answer", "Click, tap, Space or Enter"],
  ["Flag", "Right click, Ctrl+click, long press or F. Flags are only your notes"],
  ["Move", "Arrows, Home, End, Page Up, Page Down"],
  ["Next", "N, once you have answered"],
];
const WAITING = { need: () => "", unsaved: "Python may not have your last answers." };
const DOUBLE_PRESS_MS = 500;
const UNANSWERED = { verdict: TASK, texts: ["", ""], marks: {}, shading: null, safeCell: null };

/**
 * The middle of the open cells. Scrolling there gives no answer away.
 * @param {string[]} faces
 */
function middleOfClues(faces) {
  const open = faces.flatMap((line, row) =>
    [...line].flatMap((face, col) => (isOpen(face) ? { row, col } : [])),
  );
  const middle = (/** @type {"row" | "col"} */ axis) =>
    open.map((cell) => cell[axis]).sort((a, b) => a - b)[open.length >> 1] ?? 0;
  return { row: middle("row"), col: middle("col") };
}

export class PuzzleView {
  root = element("div", { class: "ipymines ms-board ms-puzzle" });
  #announcer = new Announcer();
  #title = element("p", { class: "ms-title" });
  #count = new Text();
  #flagMode = flagToggle(() => this.#toggleFlagMode());
  #help = new Help(HELP, "Help (?)");
  #verdict = element("p", { class: "ms-headline" });
  #next = button("ms-primary", "Next", () => this.#showNext(), "The next puzzle (N)");
  #rule = element("p", { class: "ms-prompt" }, RULE);
  #reasons = UNANSWERED.texts.map(() => element("p", { class: "ms-advice" }));
  #trouble = element("p", { class: "ms-trouble" });
  /** The words that a screen reader was last given. @type {string | undefined} */
  #spoken;
  #lookedAt = "";
  /** Where and when a button last put the focus on the board. */
  #focusedAt = { row: -1, col: -1, at: 0 };
  #client;
  #stage;
  #gestures;
  #score;
  #waiting;

  /**
   * @param {import("./client.js").PuzzleClient} client
   * @param {AbortSignal} signal
   */
  constructor(client, signal) {
    this.#client = client;
    this.#stage = new Stage(this.root, signal);
    this.#stage.grid.root.ariaLabel = "Minesweeper puzzle";
    this.#gestures = new Gestures(this.#stage.grid, (type, cell) => this.#move(type, cell));
    this.#score = new Score(client, () => this.#retry());
    this.#waiting = new Waiting(client, WAITING, this.#announcer.say, signal);

    const unit = element("span", { class: "ms-unseen" }, " mines left");
    const mines = element("div", { class: "ms-mines" }, this.#count, unit);
    // Next is above the board, so that it stays put while boards and reasons change their size.
    const panel = element(
      "div",
      { class: "ms-panel" },
      element("div", { class: "ms-bar" }, this.#title, mines, this.#flagMode, this.#help.button),
      element("div", { class: "ms-task" }, this.#verdict, this.#next),
    );
    const side = element(
      "div",
      { class: "ms-side", tabindex: "-1" },
      ...[this.#score.root, this.#rule, ...this.#reasons, this.#trouble, this.#waiting.root],
      ...[this.#help.root, this.#announcer.root],
    );
    this.root.append(panel, this.#stage.root, side);
    this.#bind(signal);
  }

  update() {
    const { puzzles, index, answer, isRetry, next, notice } = this.#client;
    const puzzle = puzzles[index];
    const { flagMode } = this.#gestures.settings;
    const { verdict, faces, texts, marks, shading, safeCell } = answer
      ? marking(puzzle, this.#client.faces, answer)
      : { ...UNANSWERED, faces: this.#client.faces };
    this.#stage.update({ faces, marks, shading, outdated: false }, null, texts.join(" "));
    this.#lookAt(safeCell ?? middleOfClues(faces));
    this.#gestures.game = answer ? undefined : index;
    setAttribute(this.#stage.grid.root, "aria-readonly", Boolean(answer));
    setAttribute(this.root, "data-status", answer && (isRight(puzzle, answer) ? "won" : "lost"));
    this.root.classList.toggle("ms-flagging", flagMode && !answer);

    setText(this.#title, `Puzzle ${index + 1} ${isRetry ? "again" : `of ${puzzles.length}`}`);
    this.#count.data = String(minesLeft(faces, puzzle.mines));
    setAttribute(this.#flagMode, "aria-pressed", flagMode);
    setText(this.#verdict, verdict);
    setAttribute(this.#next, "aria-disabled", !answer);
    this.#next.hidden = next < 0;
    this.#score.update();
    this.#rule.hidden = Boolean(answer);
    for (const [which, text] of texts.entries()) setProse(this.#reasons[which], text);
    setText(this.#trouble, notice);
    this.#speak(verdict, texts);
    this.#waiting.update();
  }

  /**
   * On a board that scrolls, bring a cell into sight, and then leave the scrolling to the player.
   * @param {Cell} cell
   */
  #lookAt(cell) {
    const key = String([this.#client.index, cell.row, cell.col]);
    if (key !== this.#lookedAt) this.#stage.grid.scrollTo(cell);
    this.#lookedAt = key;
  }

  /** @param {AbortSignal} signal */
  #bind(signal) {
    const { grid } = this.#stage;
    const gestures = this.#gestures;
    // A second press of Enter that was meant for Next must not answer the new puzzle.
    const isDoublePress = () =>
      sameCell(this.#focusedAt, grid.cursor) &&
      performance.now() - this.#focusedAt.at < DOUBLE_PRESS_MS;
    const choose = () => isDoublePress() || gestures.begin(grid.cursor).chordOr("reveal");
    const onCell = { " ": choose, enter: choose, f: () => gestures.begin(grid.cursor).flag() };
    bindMouse(grid, gestures, signal);
    bindTouch(grid, gestures, signal);
    bindCursor(grid, signal);
    bindCellKeys(this.root, grid, onCell, signal);
    bindShortcuts(this.root, { n: () => this.#showNext(), "?": () => this.#help.toggle() }, signal);
    keepKeys(this.root, signal);
    this.#help.bind(this.root, signal);
  }

  /**
   * @param {Action} type
   * @param {Cell} cell
   */
  #move(type, cell) {
    const face = this.#stage.grid.faceAt(cell);
    const { say } = this.#announcer;
    if (type === "reveal" && face === COVERED) return this.#client.choose(cell);
    if (type !== "flag" || isOpen(face)) return say("No change");
    this.#client.flag(cell);
    say(`Flag ${face === FLAG ? "removed" : "placed"}, ${this.#count.data} left`);
  }

  #showNext() {
    if (!this.#client.answer || this.#next.hidden) return;
    this.#client.show(this.#client.next);
    this.#focusBoard();
  }

  #retry() {
    this.#client.retry();
    this.#focusBoard();
  }

  #focusBoard() {
    const { grid } = this.#stage;
    grid.moveCursor(grid.cursor, "focus");
    this.#focusedAt = { ...grid.cursor, at: performance.now() };
  }

  #toggleFlagMode() {
    this.#gestures.settings.flagMode = !this.#gestures.settings.flagMode;
    this.update();
  }

  /**
   * Tell a screen reader of a new puzzle, or of an answer.
   * @param {string} verdict
   * @param {string[]} reasons
   */
  #speak(verdict, reasons) {
    const { puzzles, index, faces, answer, next, notice } = this.#client;
    const board = `${faces.length} by ${faces[0].length}, ${countedMines(puzzles[index].mines)}`;
    const parts = answer
      ? [`${verdict}.`, ...reasons, next < 0 ? this.#score.text : "Press N for the next."]
      : [`${this.#title.textContent}: ${board}.`, TASK];
    const words = [...parts, notice].filter(Boolean).join(" ");
    if (this.#spoken !== undefined && words !== this.#spoken) this.#announcer.say(words);
    this.#spoken = words;
  }
}
