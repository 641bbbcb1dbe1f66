/** The controls of a replay: a slider, play and pause, and what is said of each move. */

import { setProse } from "./coordinates.js";
import { button, element, setAttribute, setText } from "./dom.js";

/** @import { Replay } from "../protocol.js" */

const FRAME_MS = 700;

export class ReplayControls {
  #slider = element("input", { type: "range", min: "0", "aria-label": "Move" });
  #play = button("ms-icon ms-play", "Play the replay", () => this.#setPlaying(!this.#ticker));
  #count = element("span", { class: "ms-count" });
  #caption = element("p", { class: "ms-caption" });
  #verdict = element("p", { class: "ms-verdict" });
  #actions = element(
    "div",
    { class: "ms-actions" },
    this.#play,
    button("ms-quiet ms-icon ms-back", "Previous move", () => this.#jump(this.#wanted - 1)),
    this.#slider,
    button("ms-quiet ms-icon ms-on", "Next move", () => this.#jump(this.#wanted + 1)),
    this.#count,
  );
  root = element("div", { class: "ms-replay" }, this.#actions, this.#verdict, this.#caption);

  /** @type {Replay | undefined} */
  #replay;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #ticker;
  /** Whether the slider has moved since a frame was last asked for. */
  #moved = false;
  #busy = false;
  #seek;

  /** @param {(step: number) => void} seek */
  constructor(seek) {
    this.#seek = seek;
    this.#slider.addEventListener("input", () => this.#jump(this.#wanted));
  }

  /**
   * @param {Replay | undefined} replay
   * @param {boolean} busy Whether the kernel still owes a frame.
   * @param {boolean} hasKernel
   */
  update(replay, busy, hasKernel) {
    this.#replay = replay;
    this.#busy = busy;
    this.root.hidden = !replay;
    this.#actions.hidden = !hasKernel;
    if (!replay || !hasKernel) this.close();
    if (!replay) return;
    const place = replay.step < replay.last ? `Move ${replay.step + 1}` : "End";
    this.#slider.max = String(replay.last);
    setAttribute(this.#slider, "aria-valuetext", place);
    setText(this.#count, place);
    setProse(this.#caption, replay.caption);
    const judging = `Judging every move… ${Math.floor(100 * replay.progress)}%`;
    setProse(this.#verdict, replay.verdict ?? (hasKernel ? judging : ""));
    if (this.#moved) this.#request();
    else if (!busy) this.#slider.value = String(replay.step);
  }

  focus() {
    this.#slider.focus({ preventScroll: true });
  }

  close() {
    this.#moved = false;
    this.#setPlaying(false);
  }

  get #wanted() {
    return this.#slider.valueAsNumber;
  }

  /** @param {number} step */
  #jump(step) {
    this.#setPlaying(false);
    this.#go(step);
  }

  /** @param {number} step */
  #go(step) {
    this.#slider.value = String(step);
    this.#moved = true;
    this.#request();
  }

  /** One frame is asked for at a time, so that a drag builds up no backlog. */
  #request() {
    if (this.#busy) return;
    this.#moved = false;
    this.#seek(this.#wanted);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    clearInterval(this.#ticker);
    this.#ticker = playing ? setInterval(() => this.#advance(), FRAME_MS) : undefined;
    this.#play.classList.toggle("ms-playing", playing);
    setText(this.#play, playing ? "Pause the replay" : "Play the replay");
    if (playing && this.#wanted >= (this.#replay?.last ?? 0) - 1) this.#go(0);
  }

  #advance() {
    if (!this.#busy) this.#go(this.#wanted + 1);
    if (this.#wanted === this.#replay?.last) this.#setPlaying(false);
  }
}
