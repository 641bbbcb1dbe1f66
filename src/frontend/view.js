/** One view of the board: its parts, and which of them a state calls for. */

import { Announcer } from "./announcer.js";
import { Bar } from "./bar.js";
import { button, element, setAttribute, setText } from "./dom.js";
import { Ending } from "./ending.js";
import { COVERED } from "./faces.js";
import { Grid } from "./grid.js";
import { Hand } from "./hand.js";
import { bindKeys } from "./keys.js";
import { bindMouse } from "./mouse.js";
import { PANEL_SHOWN, PANEL_USED, partnerOf } from "./panel.js";
import { Player } from "./player.js";
import { Tools } from "./tools.js";
import { bindTouch } from "./touch.js";
import { WAITING, waitingNotice } from "./waiting.js";

/** @import { Command, Play, Request, Settings, State } from "./types.js" */

/**
 * @typedef {object} Context
 * @property {import("./kernel.js").Kernel} kernel
 * @property {import("./presence.js").Presence} presence
 * @property {import("./clock.js").Clock} clock
 * @property {() => void} redraw
 * @property {() => void} toggleFlagMode
 * @property {() => void} toggleOdds
 */

export class View {
  #context;
  #bindings = new AbortController();
  #grid = new Grid();
  #hand = new Hand(this.#grid, (move) => this.#send(move));
  #announcer = new Announcer();
  #ask = (/** @type {Command} */ type) => this.#send({ type });
  #tools = new Tools(this.#ask, () => this.#context.toggleOdds());
  #ending = new Ending(this.#ask);
  #player = new Player((step) => this.#send({ type: "seek", step }));
  #cover = element(
    "div",
    { class: "ms-cover" },
    element("p", {}, "Paused"),
    button("ms-primary", "Resume", () => this.#ask("resume")),
  );
  #stage = element("div", { class: "ms-stage" }, this.#grid.scroller, this.#cover);
  #advice = element("p", { class: "ms-advice" });
  #trouble = element("p", { class: "ms-trouble" });
  /** @type {Bar | undefined} */
  #bar;
  /** @type {HTMLElement | undefined} */
  #waiting;
  /** This view's latest request, until it is answered. @type {Request["type"] | undefined} */
  #asked;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.root = element(
      "div",
      { class: "ipymines ms-board" },
      this.#stage,
      this.#tools.row,
      this.#advice,
      this.#trouble,
      this.#player.root,
      this.#ending.root,
      this.#tools.help,
      this.#announcer.root,
    );
    this.#bind(this.#bindings.signal);
    context.presence.add(this.#stage);
  }

  /**
   * @param {State} state
   * @param {Settings} settings
   */
  update(state, settings) {
    const { play } = state;
    const { pending } = this.#context.kernel;
    const focused = this.root.querySelector(":focus");
    const covered = this.#isCovered(play);
    const blank = () => state.faces.map((line) => COVERED.repeat(line.length));
    this.#grid.update(
      covered ? { faces: blank(), marks: {}, shades: {} } : state,
      settings.cellSize,
    );
    this.#cover.hidden = !covered;
    this.#hand.settings = settings;
    this.#hand.game = play?.result || covered ? undefined : play?.game;
    setAttribute(this.root, "data-status", play?.status);
    setAttribute(this.#grid.root, "aria-readonly", this.#hand.game === undefined);
    this.root.classList.toggle("ms-flagging", settings.flagMode);

    this.#updateBar(partnerOf(this.root, ".ms-panel") ? undefined : play, settings.flagMode);
    this.#tools.row.hidden = !play;
    if (play) this.#tools.update(play, settings.odds);
    setText(this.#advice, play?.advice ?? "");
    setText(this.#trouble, [state.notice, play?.warning].filter(Boolean).join("\n"));
    this.#ending.update(play?.result ?? null, Boolean(state.replay));
    this.#showPending();
    this.#player.update(state.replay, pending.length > 0);
    this.#acknowledge(state);
    // A button that vanishes would drop the focus, and with it the keys, on the notebook.
    if (focused?.closest("[hidden]")) this.#grid.moveCursor(this.#grid.cursor, "focus");
  }

  close() {
    this.#bindings.abort();
    this.#bar?.close();
    this.#player.close();
    this.#context.presence.remove(this.#stage);
  }

  /** @param {AbortSignal} signal */
  #bind(signal) {
    const shortcuts = {
      n: () => this.#ask("restart"),
      p: () => this.#ask("pause"),
      h: () => this.#ask("hint"),
      u: () => this.#ask("undo"),
      o: () => this.#hand.game === undefined || this.#context.toggleOdds(),
      "?": () => this.#tools.toggleHelp(),
    };
    bindMouse(this.#grid, this.#hand, signal);
    bindTouch(this.#grid, this.#hand, signal);
    bindKeys(this.root, this.#grid, this.#hand, shortcuts, signal);
    this.root.addEventListener(PANEL_USED, () => this.#ask("sync"), { signal });
    this.root.addEventListener(PANEL_SHOWN, this.#context.redraw, { signal });
  }

  /** @param {Request} request */
  #send(request) {
    this.#asked = request.type;
    this.#context.kernel.ask(request);
  }

  /**
   * A view that is back in sight uncovers at once, even if the kernel is too busy to hear of it.
   * @param {Play | undefined} play
   */
  #isCovered(play) {
    const away = play?.pause === "away" && play.status === "playing";
    return play?.pause === "asked" || (away && !this.#context.presence.canSee(this.#stage));
  }

  /**
   * @param {Play | undefined} play
   * @param {boolean} flagMode
   */
  #updateBar(play, flagMode) {
    if (!play) {
      this.#bar?.close();
      this.#bar = undefined;
      return;
    }
    if (!this.#bar) {
      this.#bar = new Bar(this.#context.clock, this.#ask, this.#context.toggleFlagMode);
      this.root.prepend(this.#bar.root);
    }
    this.#bar.update(play, flagMode);
  }

  /** Keep each unanswered move on show, and say so when the answer is overdue. */
  #showPending() {
    const { pending, late } = this.#context.kernel;
    for (const action of ["reveal", "flag"]) {
      const cells = pending.flatMap((sent) => ("row" in sent && sent.type === action ? sent : []));
      this.#grid.highlight(`ms-pending-${action}`, cells);
    }
    if (!late) this.#waiting?.remove();
    else if (!this.#waiting?.parentNode) {
      this.#waiting = this.#stage.appendChild(waitingNotice());
      this.#announcer.say(WAITING);
    }
  }

  /**
   * Announce what changed. Bring a hint or a review that was asked for into sight.
   * @param {State} state
   */
  #acknowledge(state) {
    const answered = this.#context.kernel.pending.length ? undefined : this.#asked;
    if (answered) this.#asked = undefined;
    const wasMove = ["reveal", "flag", "chord", "undo"].includes(answered ?? "");
    const hint = answered === "hint" ? state.play?.advice : undefined;
    this.#announcer.update(state, hint ?? (wasMove ? "No change" : ""));
    const marked = Object.entries(state.marks).find(([, mark]) => /hint|guess/.test(mark));
    if (answered === "review" && state.replay) this.#player.focus();
    if (hint && marked) {
      this.#advice.scrollIntoView({ block: "nearest" });
      const [index, { cols }] = [Number(marked[0]), this.#grid];
      this.#grid.moveCursor({ row: Math.floor(index / cols), col: index % cols }, "focus and show");
    }
  }
}
