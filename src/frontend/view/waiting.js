/** The quiet line that says what the kernel has yet to answer. */

import { isOver } from "../play/rules.js";
import { element, setText } from "./dom.js";

/** @import { Client } from "../play/client.js" */

/**
 * @typedef {object} Wording
 * @property {() => string} need What the user is waiting for, if anything, as the end of a sentence.
 * @property {string} unsaved What is at stake while the kernel is silent, or gone.
 * @property {string} [absent] What to say on a page that never had a kernel.
 * @property {boolean} [isOptional] Whether the widget is whole without a kernel.
 * @property {() => void} [onSilence]
 */

/** How long a wait lasts before it is told: when it holds the player up, and when it does not. */
const [NEEDED_MS, IDLE_MS] = [300, 1200];
const SILENT_MS = 15_000;
const RESTARTED = "If the kernel was restarted, run this cell again.";

/**
 * @param {Client} client
 * @param {() => void} onSilence
 * @returns {Wording}
 */
export function gameWording(client, onSilence) {
  const kept = "This browser keeps your games until they can be saved.";
  return {
    need: () => need(client),
    onSilence,
    get unsaved() {
      if (client.backups?.areSafe) return kept;
      return `Games that end here are ${client.hasKernel ? "saved only if it answers" : "not saved"}.`;
    },
    absent: client.savedPage
      ? ""
      : "This board has no kernel. Run its cell to save games to your records.",
  };
}

/** @param {Client} client */
function need(client) {
  const { log, shown } = client;
  const hasDealt = log.deal && (log.status !== "ready" || log.deal[3] !== client.page);
  if (client.isStuck) return hasDealt ? " to play this board" : " to deal this board";
  if (!client.hasKernel) return "";
  if (client.wanted) return " to open that game";
  if (log.unplayed.length) return hasDealt ? " to play your move" : " to deal this board";
  if (client.replay?.awaitsNote) return " to judge this move";
  if (client.awaits("html")) return " to write the page";
  if (client.awaits("clear")) return " to clear the records";
  if (isOver(shown.status)) return "";
  if (client.pending.some((it) => it.type === "hint" && it.game === log.header.id))
    return " to give a hint";
  const lacksOdds = shown.odds && shown.status === "playing" && (shown.outdated || !shown.shading);
  return lacksOdds ? " to work out the odds" : "";
}

export class Waiting {
  root = element("p", { class: "ms-waiting" });
  /** Whether the kernel has long not answered. */
  isSilent = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #alarm;
  #client;
  #wording;
  #say;

  /**
   * @param {import("../play/connection.js").Connection<{ type: string }>} client
   * @param {Wording} wording
   * @param {(text: string) => void} say
   * @param {AbortSignal} signal
   */
  constructor(client, wording, say, signal) {
    this.#wording = wording;
    this.#client = client;
    this.#say = say;
    signal.addEventListener("abort", () => clearTimeout(this.#alarm));
  }

  update = () => {
    clearTimeout(this.#alarm);
    const [what, wasSilent] = [this.#wording.need(), this.isSilent];
    this.isSilent = false;
    const text = this.#client.hasKernel ? this.#whileSlow(what) : this.#withoutKernel(what);
    // A wait that holds nobody up would only talk over the moves.
    const isNews = text !== this.root.textContent && (what || !this.#client.hasKernel);
    if (isNews) this.#say(text);
    setText(this.root, text);
    if (this.isSilent && !wasSilent) this.#wording.onSilence?.();
  };

  /** @param {string} what */
  #whileSlow(what) {
    const { pending, heardAt } = this.#client;
    const oldest = pending.find(({ unasked }) => !unasked);
    if (!oldest) return "";
    const waited = performance.now() - Math.max(oldest.at, heardAt);
    const patience = what ? NEEDED_MS : IDLE_MS;
    const next = [patience, SILENT_MS].find((limit) => waited < limit);
    if (next) this.#alarm = setTimeout(this.update, Math.ceil(next - waited));
    this.isSilent = !next;
    if (waited < patience) return "";
    const warning = next ? "" : ` ${this.#wording.unsaved} ${RESTARTED}`;
    return `Waiting for the kernel${what}.${what ? "" : " You can play on."}${warning}`;
  }

  /** @param {string} what */
  #withoutKernel(what) {
    if (this.#wording.isOptional) return "";
    if (this.#client.kernel === "none")
      return what
        ? `It takes Python${what}, and this page has none.`
        : (this.#wording.absent ?? "");
    return `This board has lost its kernel. ${this.#wording.unsaved} Run this cell again${what}.`;
  }
}
