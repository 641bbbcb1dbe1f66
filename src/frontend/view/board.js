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
import { ReplayControls, wordsOf } from "./replay.js";
import { blameOf, ResultView } from "./result.js";
import { Stage } from "./stage.js";
import { Tools } from "./tools.js";
import { gameWording, Waiting } from "./waiting.js";
import { Why } from "./why.js";
import { commonOdds, duration } from "./words.js";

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
  /** The game that was last drawn. @type {number | undefined} */
  #number;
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
    const commands = { ...commandsOf(client), hint: () => this.#askHint(null) };
    this.#client = client;
    this.#stage = new Stage(this.root, signal);
    this.#gestures = new Gestures(this.#stage.grid, (type, cell) => this.#move(type, cell));
    this.#cover = element(
      "div",
      { class: "ms-cover" },
      element("p", {}, "Paused"),
      button("ms-primary", "Resume", commands.pause),
    );
    this.#why = new Why(this.#stage.grid, this.#announcer.say, () =>
      this.#why.isOn && client.reviewed ? client.replay?.pause() : redraw(),
    );
    this.#tools = new Tools(client, commands, this.#why.button, setClickToChord);
    this.#result = new ResultView(client, (which) => this.#toggleReview(which));
    this.#replay = new ReplayControls(this.#stage.grid, this.#announcer.say);
    this.#offer = new Offer(client);
    this.#waiting = new Waiting(client, gameWording(client, redraw), this.#announcer.say, signal);
    this.stage = this.#stage.root;
    this.stage.append(this.#cover, this.#result.banner);
    // What comes and goes by itself is last, so that no button moves under the pointer.
    const side = element(
      "div",
      { class: "ms-side", tabindex: "-1" },
      ...[this.#tools.row, this.#times, this.#offer.root, this.#result.root, this.#replay.root],
      ...[...this.#result.sharing, this.#why.prompt, this.#advice, this.#common, this.#trouble],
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
    const { shown, isLive } = client;
    const replay = client.reviewed && client.replay;
    const { grid } = this.#stage;
    const focused = this.root.querySelector(":focus");
    this.#bindOnce?.();
    this.#bindOnce = undefined;
    const mayAsk = client.hasKernel && (isLive || shown.paused || replay);
    const isNewGame = shown.gameNumber !== this.#number;
    if (isNewGame || !mayAsk) this.#why.reset();
    this.#number = shown.gameNumber;
    this.#updatePanel(!hasPanel && !this.root.closest(".ms-card"));

    const { picture, advice } = replay ? { picture: replay.frame, advice: "" } : this.#content();
    this.#stage.update(picture, cellSize, replay ? wordsOf(replay) : advice || blameOf(client));
    this.#cover.hidden = !shown.paused;
    for (const action of ["reveal", "flag"]) {
      const waiting = shown.unplayed.filter(([kind]) => kind === action);
      const cells = waiting.map(([, , , , row, col]) => ({ row, col }));
      grid.highlight(`ms-pending-${action}`, cells);
    }
    this.#gestures.settings = {
      flagMode: shown.flagMode,
      clickToChord: clickToChord || this.#why.isOn,
    };
    this.#gestures.game = isLive || (replay && this.#why.isOn) ? shown.gameNumber : undefined;
    setAttribute(this.root, "data-status", client.reviewed === "win" ? null : shown.status);
    setAttribute(grid.root, "aria-readonly", !isLive);
    this.root.classList.toggle("ms-flagging", isLive && shown.flagMode);

    this.#tools.update(clickToChord);
    setText(this.#times, this.#timesToBeat());
    this.#offer.update();
    this.#announcer.update(shown);
    this.#waiting.update();
    this.#result.update(this.#waiting.isSilent, () => this.#stage.heightOf(grid.cursor));
    this.#replay.update(replay, client.hasKernel);
    setProse(this.#advice, advice);
    setText(this.#common, commonOdds(picture));
    setText(this.#trouble, shown.notice);
    if (isNewGame && shown.start) grid.scrollTo(shown.start);
    // A button that vanishes would drop the focus, and with it the keys, on the notebook.
    if (focused?.closest("[hidden]")) grid.moveCursor(grid.cursor, "focus");
  }

  /** What the grid shows of the game, and the words that go with it. */
  #content() {
    const { shown, mayStart } = this.#client;
    const { level, start, verdict } = shown;
    if (shown.paused) return { picture: coveredPicture(level[0], level[1]), advice: "" };
    if (shown.bot && !isOver(shown.status)) {
      const how = mayStart ? "press Restart" : "interrupt the kernel";
      return { picture: shown, advice: `${BOT} ${how}.` };
    }
    /** @type {import("../protocol.js").Marks} */
    const marks = {};
    if (start) marks[start.row * level[1] + start.col] = "start";
    if (verdict?.safe) marks[verdict.safe.row * level[1] + verdict.safe.col] = "hint";
    const advice = shown.advice || (start ? START : "");
    return { picture: { ...shown, marks: { ...marks, ...shown.marks } }, advice };
  }

  /** For a saved page that plays one board again and again. */
  #timesToBeat() {
    const { savedPage, challenge, best, setup } = this.#client;
    const aided = challenge?.wasAided ? " (aided)" : "";
    const hasNoPanel = savedPage && !setup.controls;
    const times = [
      challenge && `Time to beat: ${duration(challenge.seconds)}${aided}`,
      hasNoPanel && typeof best === "number" && `Your best: ${duration(best)}`,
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
    signal.addEventListener("abort", () => this.#updatePanel(false));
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
    if (client.shown.faces === faces && !client.shown.unplayed.length)
      this.#announcer.say("No change");
  }

  /**
   * The hint's cell gets the focus, unless the player has turned elsewhere by then.
   * @param {Cell | null} asked
   */
  async #askHint(asked) {
    const [client, { grid }] = [this.#client, this.#stage];
    if (!client.hasKernel) return;
    if (asked && client.reviewed) return client.replay?.why(asked);
    await client.askHint(asked);
    const cell = client.isLive && this.#cellMarked(/hint|guess|uncertain|mine/);
    if (!cell || !cardOf(this.root).matches(":focus-within")) return;
    // A cell that was asked about is under the pointer, and must stay there.
    if (!this.#why.isOn || !sameCell(cell, grid.cursor)) grid.turnTo(cell);
    this.#announcer.say(client.shown.advice);
  }

  /** @param {"own" | "win"} which */
  #toggleReview(which) {
    this.#client.review(this.#client.reviewed === which ? undefined : which);
    if (this.#client.reviewed) this.#replay.focus();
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
