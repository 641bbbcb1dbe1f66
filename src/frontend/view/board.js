/** One view of the board, and all that goes beside it. */

import { commandsOf, shortcutsOf, whileInSight } from "../input/commands.js";
import { bindCellKeys, bindCursor } from "../input/cursor.js";
import { Gestures, sameCell } from "../input/gestures.js";
import { bindShortcuts, keepKeys } from "../input/keys.js";
import { bindMouse } from "../input/mouse.js";
import { bindTouch } from "../input/touch.js";
import { isOver } from "../play/rules.js";
import { Announcer } from "./announcer.js";
import { setProse } from "./coordinates.js";
import { button, element, setAttribute, setText } from "./dom.js";
import { coveredPicture } from "./grid.js";
import { cardOf } from "./layout.js";
import { Offer } from "./offer.js";
import { PanelView } from "./panel.js";
import { ReplayControls } from "./replay.js";
import { ResultView } from "./result.js";
import { Stage } from "./stage.js";
import { Tools } from "./tools.js";
import { gameWording, Waiting } from "./waiting.js";
import { Why } from "./why.js";
import { duration } from "./words.js";

/** @import { Client } from "../play/client.js" */
/** @import { Action, Cell } from "../protocol.js" */
/** @typedef {{ clickToChord: boolean, cellSize: number | null }} Settings */

const START = "Start at the dot, which is safe.";
const BOT = "A bot is playing. To stop it,";

export class BoardView {
  root = element("div", { class: "ipymines ms-board" });
  #announcer = new Announcer();
  #advice = element("p", { class: "ms-advice" });
  #times = element("p", { class: "ms-to-beat" });
  #common = element("p", { class: "ms-common" });
  #trouble = element("p", { class: "ms-trouble" });
  /** For a board that has no panel beside it. @type {{ view: PanelView, life: AbortController } | undefined} */
  #ownPanel;
  /** Waits for the first update, by when the view is in its card. @type {(() => void) | undefined} */
  #bindOnce;
  /** The game, and the frame of its replay, that were last drawn. @type {number | undefined} */
  #number;
  /** @type {number | undefined} */
  #step;
  /** What this view has asked for, and will turn to when it comes. @type {"hint" | "review" | undefined} */
  #expected;
  #client;
  #stage;
  #gestures;
  #cover;
  #why;
  #tools;
  #result;
  #replay;
  #offer;
  #waiting;

  /**
   * @param {Client} client
   * @param {() => void} redraw
   * @param {(on: boolean) => void} setClickToChord
   * @param {AbortSignal} signal
   */
  constructor(client, redraw, setClickToChord, signal) {
    const commands = { ...commandsOf(client), hint: () => this.#askHint() };
    this.#client = client;
    this.#stage = new Stage(this.root, signal);
    this.#gestures = new Gestures(this.#stage.grid, (type, cell) => this.#move(type, cell));
    this.#cover = element(
      "div",
      { class: "ms-cover" },
      element("p", {}, "Paused"),
      button("ms-primary", "Resume", commands.pause),
    );
    this.#why = new Why(this.#stage.grid, this.#announcer.say, redraw);
    this.#tools = new Tools(client, commands, this.#why.button, setClickToChord);
    this.#result = new ResultView(client, () => this.#toggleReview());
    this.#replay = new ReplayControls((step) => client.ask({ type: "seek", step }));
    this.#offer = new Offer(client);
    this.#waiting = new Waiting(client, gameWording(client), this.#announcer.say, signal);
    this.stage = this.#stage.root;
    this.stage.append(this.#cover, this.#result.banner);
    // What comes and goes by itself is last, so that no button moves under the pointer.
    const side = element(
      "div",
      { class: "ms-side", tabindex: "-1" },
      ...[this.#tools.row, this.#times, this.#offer.root, this.#result.root, this.#replay.root],
      ...[this.#result.sharing, this.#why.prompt, this.#advice, this.#common, this.#trouble],
      ...[this.#waiting.root, this.#tools.help.root, this.#announcer.root],
    );
    this.root.append(this.stage, side);
    this.#bindOnce = () => this.#bind(commands, signal);
  }

  /**
   * @param {Settings} settings
   * @param {boolean} hasPanel Whether the ipywidgets panel is displayed together with this view.
   */
  update({ clickToChord, cellSize }, hasPanel) {
    const client = this.#client;
    const { shown, isLive, notice } = client;
    const { play, replay } = shown;
    const { grid } = this.#stage;
    const focused = this.root.querySelector(":focus");
    this.#bindOnce?.();
    this.#bindOnce = undefined;
    const mayAsk = client.hasKernel && (isLive || play?.paused || replay);
    const isNewGame = play?.number !== this.#number;
    if (isNewGame || !mayAsk) this.#why.reset();
    this.#number = play?.number;
    this.#updatePanel(Boolean(play) && !hasPanel && !this.root.closest(".ms-card"));

    const { picture, advice } = this.#content();
    this.#stage.update(picture, cellSize, replay ? `${replay.caption} ${replay.verdict}` : advice);
    this.#cover.hidden = !play?.paused;
    for (const action of ["reveal", "flag"]) {
      grid.highlight(
        `ms-pending-${action}`,
        play?.unplayed.filter(({ type }) => type === action) ?? [],
      );
    }
    this.#gestures.settings = {
      flagMode: Boolean(play?.flagMode),
      clickToChord: clickToChord || this.#why.isOn,
    };
    this.#gestures.game = isLive || (replay && this.#why.isOn) ? (play?.number ?? 0) : undefined;
    setAttribute(this.root, "data-status", play?.status);
    setAttribute(grid.root, "aria-readonly", !isLive);
    this.root.classList.toggle("ms-flagging", isLive && Boolean(play?.flagMode));

    this.#tools.update(clickToChord);
    setText(this.#times, this.#timesToBeat());
    this.#offer.update();
    this.#result.update(play, Boolean(replay), () => this.#stage.heightOf(grid.cursor));
    this.#replay.update(replay, client.awaits("seek"), client.hasKernel);
    setProse(this.#advice, advice);
    const common = picture.shading?.common;
    setText(this.#common, common ? `Every unshaded cell: ${picture.outdated ? "…" : common}` : "");
    setText(this.#trouble, notice);
    this.#announcer.update({ ...shown, notice });
    this.#waiting.update();
    this.#turnToAnswer();
    const move = replay?.step === this.#step ? undefined : this.#cellMarked(/move/);
    if (move) grid.scrollTo(move);
    else if (isNewGame && play?.start && play.status === "ready") grid.scrollTo(play.start);
    this.#step = replay?.step;
    // A button that vanishes would drop the focus, and with it the keys, on the notebook.
    if (focused?.closest("[hidden]")) grid.moveCursor(grid.cursor, "focus");
  }

  /** What the grid shows, and the words that go with it. */
  #content() {
    const { shown } = this.#client;
    const { play, faces } = shown;
    if (!play || shown.replay) return { picture: shown, advice: "" };
    if (play.paused) return { picture: coveredPicture(faces.length, faces[0].length), advice: "" };
    if (play.bot && !isOver(play.status)) {
      const how = this.#client.mayStart ? "press Restart" : "interrupt the kernel";
      return { picture: shown, advice: `${BOT} ${how}.` };
    }
    const start = play.status === "ready" && !play.unplayed.length ? play.start : null;
    const dot = start && {
      [start.row * faces[0].length + start.col]: /** @type {const} */ ("start"),
    };
    const advice = play.advice || (start ? START : "");
    return { picture: { ...shown, marks: { ...dot, ...shown.marks } }, advice };
  }

  /** For a saved page of one board, which has no panel to show its times. */
  #timesToBeat() {
    const { setup, shown, kernel } = this.#client;
    if (kernel !== "none" || setup.controls) return "";
    const [{ toBeat, wasAided }, best] = [setup, shown.scores?.best];
    const times = [
      toBeat === undefined ? "" : `Time to beat: ${duration(toBeat)}${wasAided ? " (aided)" : ""}`,
      typeof best === "number" ? `Your best: ${duration(best)}` : "",
    ];
    return times.filter(Boolean).join(" · ");
  }

  /**
   * @param {import("../input/commands.js").Commands} commands
   * @param {AbortSignal} signal
   */
  #bind(commands, signal) {
    const [{ grid }, gestures] = [this.#stage, this.#gestures];
    const card = cardOf(this.root);
    const open = () => gestures.begin(grid.cursor).chordOr("reveal");
    const flag = () => gestures.begin(grid.cursor).flag();
    const onCell = { " ": open, enter: open, f: flag, w: () => this.#askHint(grid.cursor) };
    const anywhere = { ...shortcutsOf(commands), "?": () => this.#tools.help.toggle() };
    // Under a large board, the reason why it takes no click is out of sight.
    const explain = () => this.#waiting.root.scrollIntoView({ block: "nearest" });
    grid.root.addEventListener("click", () => this.#client.isStuck && explain(), { signal });
    bindMouse(grid, gestures, signal);
    bindTouch(grid, gestures, signal);
    bindCursor(grid, signal);
    bindCellKeys(card, grid, whileInSight(this.#client, onCell), signal);
    bindShortcuts(card, whileInSight(this.#client, anywhere), signal);
    keepKeys(card, signal);
    this.#why.bind(card, signal);
    this.#tools.bind(card, signal);
    signal.addEventListener("abort", () => {
      this.#updatePanel(false);
      this.#replay.close();
    });
  }

  /**
   * @param {Action} type
   * @param {Cell} cell
   */
  #move(type, cell) {
    if (this.#why.isOn) return this.#askHint(cell);
    const client = this.#client;
    const { faces } = client.shown;
    client.move(type, cell);
    if (client.shown.faces === faces && !client.shown.play?.unplayed.length)
      this.#announcer.say("No change");
  }

  /** @param {Cell} [cell] */
  #askHint(cell) {
    if (cell && this.#client.shown.replay) return this.#client.ask({ type: "why", ...cell });
    if (!this.#client.isLive) return;
    this.#client.askWhenFree({ type: "hint", ...cell });
    this.#expected = "hint";
  }

  #toggleReview() {
    this.#client.askWhenFree({ type: "review", on: !this.#client.shown.replay });
    this.#expected = "review";
  }

  /** Give the focus to a hint's cell or to a review, unless the player has turned elsewhere. */
  #turnToAnswer() {
    const [{ grid }, { shown }, expected] = [this.#stage, this.#client, this.#expected];
    if (!expected || this.#client.awaits(expected)) return;
    this.#expected = undefined;
    if (!cardOf(this.root).matches(":focus-within")) return;
    if (expected === "review" && shown.replay) this.#replay.focus();
    const cell = this.#cellMarked(/hint|guess|uncertain|mine/);
    if (expected !== "hint" || !cell) return;
    // A cell that was asked about is under the pointer, and must stay there.
    if (!this.#why.isOn || !sameCell(cell, grid.cursor)) grid.turnTo(cell);
    this.#announcer.say(shown.play?.advice ?? "");
  }

  /** @param {RegExp} marks */
  #cellMarked(marks) {
    const { cols } = this.#stage.grid;
    const [index] =
      Object.entries(this.#client.shown.marks).find(([, mark]) => marks.test(mark)) ?? [];
    return index ? { row: Math.floor(Number(index) / cols), col: Number(index) % cols } : undefined;
  }

  /** @param {boolean} wanted */
  #updatePanel(wanted) {
    if (!wanted) {
      this.#ownPanel?.life.abort();
      this.#ownPanel = undefined;
      return;
    }
    if (!this.#ownPanel) {
      const life = new AbortController();
      this.#ownPanel = { view: PanelView.alone(this.#client, life.signal), life };
      this.root.prepend(this.#ownPanel.view.root);
    }
    this.#ownPanel.view.update();
  }
}
