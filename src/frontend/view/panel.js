/** The panel: level and deal, the times, and the top bar. It is the same with or without ipywidgets. */

import { adoptControls } from "../hosts/ipywidgets.js";
import { commandsOf, shortcutsOf, whileInSight } from "../input/commands.js";
import { bindEscape, bindShortcuts, guardMenus, keepKeys } from "../input/keys.js";
import { nameOfLevel } from "../play/levels.js";
import { isOver } from "../play/rules.js";
import { addControls } from "./controls.js";
import { CustomLevel } from "./custom-level.js";
import { element, setAttribute } from "./dom.js";
import { ScoresView } from "./scores.js";
import { TopBar } from "./top-bar.js";

/** @import { Client } from "../play/client.js" */
/** @import { Choices, Controls } from "./controls.js" */

const CUSTOM = "custom";

export class PanelView {
  /** While a custom level is being typed, a new deal waits with it for Start. @type {{ deal?: string } | undefined} */
  #draft;
  #number = -1;
  #client;
  #bar;
  #scores;
  #custom;
  #controls;

  /**
   * Complete the ipywidgets panel that holds `el`.
   * @param {HTMLElement} el
   * @param {Client} client
   * @param {AbortSignal} signal
   */
  static inside(el, client, signal) {
    const root = /** @type {HTMLElement} */ (el.closest(".ms-panel") ?? el);
    // In a card, the board takes the keys for both.
    if (!root.closest(".ms-card")) {
      keepKeys(root, signal);
      bindShortcuts(root, whileInSight(client, shortcutsOf(commandsOf(client))), signal);
    }
    return new PanelView(
      root,
      el,
      client,
      true,
      (choices) => adoptControls(root, choices, signal),
      signal,
    );
  }

  /**
   * A panel for a board that is shown without one. With `controls=False` it is only the top bar.
   * @param {Client} client
   * @param {AbortSignal} signal
   */
  static alone(client, signal) {
    const root = element("div", { class: "ms-panel" });
    const full = client.setup.controls;
    signal.addEventListener("abort", () => root.remove());
    return new PanelView(
      root,
      root,
      client,
      full,
      (choices) => addControls(root, choices, full),
      signal,
    );
  }

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} holder Where our own parts go.
   * @param {Client} client
   * @param {boolean} full
   * @param {(choices: Choices) => Controls} connect
   * @param {AbortSignal} signal
   */
  constructor(root, holder, client, full, connect, signal) {
    const [{ setup }, commands] = [client, commandsOf(client)];
    this.root = root;
    this.#client = client;
    this.#bar = new TopBar(client, commands, signal);
    this.#scores = new ScoresView(client);
    const cancel = () => this.#dropDraft();
    this.#custom = new CustomLevel(setup, {
      open: () => this.#pickLevel(CUSTOM),
      start: (level) => client.choose({ level, deal: this.#draft?.deal }),
      cancel,
    });
    bindEscape(root, () => Boolean(this.#draft), cancel, signal);
    guardMenus(root, () => client.shown.status === "playing", signal);
    if (full)
      holder.append(
        this.#custom.summary,
        this.#custom.root,
        this.#scores.row,
        this.#scores.foldOut,
      );
    holder.append(this.#bar.root);
    this.#controls = connect({
      options: { level: [...Object.keys(setup.levels), CUSTOM], deal: setup.deals },
      pick: (name, value) => (name === "level" ? this.#pickLevel(value) : this.#pickDeal(value)),
      toggleFlagMode: commands.flagMode,
    });
  }

  update() {
    const { shown } = this.#client;
    if (shown.gameNumber !== this.#number) {
      [this.#number, this.#draft] = [shown.gameNumber, undefined];
      this.#custom.fill(shown.level);
    }
    const level = this.#draft ? CUSTOM : this.#levelName;
    const hadFocus = this.#custom.root.matches(":focus-within");
    this.#custom.root.hidden = !this.#draft;
    this.#custom.summary.hidden = level !== CUSTOM || Boolean(this.#draft);
    this.#scores.update();
    this.#bar.update();
    this.#controls.show({
      level,
      deal: this.#deal,
      flagMode: shown.flagMode,
      noFlags: isOver(shown.status) || shown.bot,
    });
    for (const menu of this.root.querySelectorAll("select"))
      setAttribute(menu, "aria-disabled", this.#client.mayStart ? null : true);
    if (hadFocus && this.#custom.root.hidden) this.#controls.focus();
  }

  get #deal() {
    if (!this.#draft) return this.#client.shown.deal;
    return this.#draft.deal ?? this.#client.dealFor(true);
  }

  get #levelName() {
    const { setup, shown } = this.#client;
    return nameOfLevel(shown.level, setup.levels) ?? CUSTOM;
  }

  /** @param {string} name */
  #pickLevel(name) {
    const deal = this.#draft?.deal;
    if (name === CUSTOM) this.#draft = { deal };
    else if (name === this.#levelName && !deal) this.#draft = undefined;
    else this.#client.choose({ level: this.#client.setup.levels[name], deal });
    this.update();
  }

  #dropDraft() {
    this.#draft = undefined;
    this.#custom.fill(this.#client.shown.level);
    this.update();
  }

  /** @param {string} deal */
  #pickDeal(deal) {
    if (this.#draft) this.#draft = { deal };
    else this.#client.choose({ deal });
    this.update();
  }
}
