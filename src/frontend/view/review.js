/** A replay on a board of its own. */

import { bindCellKeys, bindCursor } from "../input/cursor.js";
import { Gestures } from "../input/gestures.js";
import { keepKeys } from "../input/keys.js";
import { bindMouse } from "../input/mouse.js";
import { bindTouch } from "../input/touch.js";
import { Announcer } from "./announcer.js";
import { element, setText } from "./dom.js";
import { ReplayControls, wordsOf } from "./replay.js";
import { Stage } from "./stage.js";
import { Waiting } from "./waiting.js";
import { Why } from "./why.js";
import { commonOdds } from "./words.js";

export class ReviewView {
  root = element("div", { class: "ipymines ms-board" });
  #announcer = new Announcer();
  #common = element("p", { class: "ms-common" });
  #replay;
  #connection;
  #hasOwnNotes;
  #stage;
  #gestures;
  #controls;
  #why;
  #waiting;

  /**
   * @param {import("../play/replay.js").Replay} replay
   * @param {import("../play/connection.js").Connection<any>} connection
   * @param {boolean} hasOwnNotes Whether they were saved with the page.
   * @param {AbortSignal} signal
   */
  constructor(replay, connection, hasOwnNotes, signal) {
    const { say } = this.#announcer;
    this.#replay = replay;
    this.#connection = connection;
    this.#hasOwnNotes = hasOwnNotes;
    this.#stage = new Stage(this.root, signal);
    const { grid } = this.#stage;
    this.#gestures = new Gestures(grid, (_action, cell) => replay.why(cell));
    this.#controls = new ReplayControls(grid, say);
    this.#why = new Why(grid, say, () => (this.#why.isOn ? replay.pause() : this.update()));
    const need = () => (replay.awaitsNote ? " to judge this move" : "");
    this.#waiting = new Waiting(connection, { need, unsaved: "", isOptional: true }, say, signal);
    const side = element(
      "div",
      { class: "ms-side", tabindex: "-1" },
      ...[element("div", { class: "ms-tools" }, this.#why.button), this.#controls.root],
      ...[this.#why.prompt, this.#common, this.#waiting.root, this.#announcer.root],
    );
    this.root.append(this.#stage.root, side);

    const ask = () => connection.hasKernel && replay.why(grid.cursor);
    const pick = () => this.#why.isOn && ask();
    bindMouse(grid, this.#gestures, signal);
    bindTouch(grid, this.#gestures, signal);
    bindCursor(grid, signal);
    bindCellKeys(this.root, grid, { " ": pick, enter: pick, w: ask }, signal);
    keepKeys(this.root, signal);
    this.#why.bind(this.root, signal);
  }

  update() {
    const replay = this.#replay;
    const { hasKernel } = this.#connection;
    const { frame } = replay;
    if (!hasKernel) this.#why.reset();
    this.#why.button.hidden = !hasKernel;
    this.#gestures.settings = { flagMode: false, clickToChord: true };
    this.#gestures.game = this.#why.isOn ? 0 : undefined;
    this.#stage.update(frame, null, wordsOf(replay));
    this.#stage.grid.root.setAttribute("aria-readonly", "true");
    this.#controls.update(replay, hasKernel || this.#hasOwnNotes);
    setText(this.#common, commonOdds(frame));
    this.#waiting.update();
  }
}
