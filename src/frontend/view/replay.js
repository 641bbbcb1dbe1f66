/** The controls of a replay: play and pause, a slider, the speed, and what is said of the game. */

import { setProse } from "./coordinates.js";
import { button, element, setAttribute, setText } from "./dom.js";

/** @import { Replay } from "../play/replay.js" */

const SPEEDS = [0.5, 1, 2, 4, 8];

/**
 * All that is said of the step on show. Each cell that it names is marked.
 * @param {Replay} replay
 */
export const wordsOf = ({ frame, verdict }) =>
  frame.caption && `${frame.caption} ${verdict?.text ?? ""}`;

export class ReplayControls {
  #grid;
  #say;
  #said = "";
  /** @type {number | undefined} */
  #step;
  /** @type {Replay | undefined} */
  #replay;
  #slider = element("input", { type: "range", min: "0", "aria-label": "Move" });
  #play = button("ms-icon ms-play", "Play the replay", () => this.#toggle());
  #place = element("span", { class: "ms-count" });
  #speed = element(
    "select",
    { class: "ms-button ms-quiet ms-speed", "aria-label": "Speed" },
    ...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))),
  );
  #notes = button(
    "ms-quiet",
    "Notes",
    () => this.#replay?.showNotes(!this.#replay.showsNotes),
    "Show the odds and a caption when the replay rests",
  );
  #caption = element("p", { class: "ms-caption" });
  #verdict = element("p", { class: "ms-verdict" });
  root = element(
    "div",
    { class: "ms-replay" },
    element(
      "div",
      { class: "ms-actions" },
      this.#play,
      button("ms-quiet ms-icon ms-back", "Previous move", () => this.#seek(-1)),
      this.#slider,
      button("ms-quiet ms-icon ms-on", "Next move", () => this.#seek(1)),
    ),
    element("div", { class: "ms-actions" }, this.#place, this.#speed, this.#notes),
    this.#verdict,
    this.#caption,
  );

  /**
   * @param {import("./grid.js").Grid} grid It is scrolled to each move.
   * @param {(text: string) => void} say It is given each new caption.
   */
  constructor(grid, say) {
    this.#grid = grid;
    this.#say = say;
    this.#slider.addEventListener("input", () => this.#seek(0));
    this.#speed.addEventListener("change", () => this.#replay?.setSpeed(Number(this.#speed.value)));
  }

  /**
   * @param {Replay | undefined} replay
   * @param {boolean} hasNotes Whether any can come.
   */
  update(replay, hasNotes) {
    this.#replay = replay;
    this.root.hidden = !replay;
    if (replay?.move && replay.step !== this.#step) this.#grid.scrollTo(replay.move);
    this.#step = replay?.step;
    const caption = replay?.frame.caption ?? "";
    if (caption !== this.#said) this.#say(caption);
    this.#said = caption;
    if (!replay) return;
    const { step, lastStep, isPlaying, verdict } = replay;
    const place = step < lastStep ? `Move ${step + 1} of ${lastStep}` : "End";
    this.#slider.max = String(lastStep);
    this.#slider.value = String(step);
    setAttribute(this.#slider, "aria-valuetext", place);
    setText(this.#place, replay.isTimed ? `${replay.seconds.toFixed(1)} s · ${place}` : place);
    this.#play.classList.toggle("ms-playing", isPlaying);
    setText(this.#play, isPlaying ? "Pause the replay" : "Play the replay");
    this.#speed.value = String(replay.speed);
    this.#notes.hidden = !hasNotes;
    setAttribute(this.#notes, "aria-pressed", replay.showsNotes);
    setProse(this.#caption, caption);
    const judging = `Judging every move… ${Math.floor(100 * (verdict?.progress ?? 0))}%`;
    setProse(this.#verdict, verdict?.text ?? (hasNotes && verdict ? judging : ""));
  }

  focus() {
    this.#slider.focus({ preventScroll: true });
  }

  #toggle() {
    if (this.#replay?.isPlaying) this.#replay.pause();
    else this.#replay?.play();
  }

  /** @param {number} offset */
  #seek(offset) {
    this.#replay?.seek(this.#slider.valueAsNumber + offset);
  }
}
