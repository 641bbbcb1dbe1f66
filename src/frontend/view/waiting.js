/** The quiet line that says what the kernel has yet to answer. */

import { isOver } from "../play/rules.js";
import { element, setText } from "./dom.js";

/** @import { Client } from "../play/client.js" */

/**
 * @typedef {object} Wording
 * @property {() => string} need What the user is waiting for, if anything, as the end of a sentence.
 * @property {string} unsaved What is at stake while the kernel is silent, or gone.
 */

/** How long a wait lasts before it is told: when it holds the player up, and when it does not. */
const [NEEDED_MS, IDLE_MS] = [300, 1200];
const SILENT_MS = 15_000;
const RESTARTED = "If the kernel was restarted, run this cell again.";

/**
 * @param {Client} client
 * @returns {Wording}
 */
export function gameWording(client) {
  return {
    need: () => need(client),
    get unsaved() {
      if (client.keepsGames) return "This browser keeps your games until they can be saved.";
      return `Games that end here are ${client.hasKernel ? "saved only if it answers" : "not saved"}.`;
    },
  };
}

/** @param {Client} client */
function need(client) {
  const { play, shading, outdated } = client.shown;
  if (!client.hasKernel && !play) return " to step through this review";
  if (client.isStuck && !play?.absent)
    return play?.dealt ? " to play this board" : " to deal this board";
  if (!client.hasKernel && !play?.absent) return "";
  if (play?.absent) return " to continue that game";
  if (play?.unplayed.some(({ id }) => id)) return " to deal this board";
  if (play?.unplayed.length) return " to play your move";
  if (client.awaits("undo")) return " to undo";
  if (client.awaits("review", "seek", "why")) return " to show the review";
  if (client.awaits("page")) return " to write the page";
  if (client.awaits("clearRecords")) return " to clear the records";
  if (!play || isOver(play.status)) return "";
  if (client.awaits("hint")) return " to give a hint";
  return client.wantsOdds && play.status === "playing" && (outdated || !shading)
    ? " to work out the odds"
    : "";
}

export class Waiting {
  root = element("p", { class: "ms-waiting" });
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
    const what = this.#wording.need();
    const text = this.#client.hasKernel ? this.#whileSlow(what) : this.#withoutKernel(what);
    // A wait that holds nobody up would only talk over the moves.
    const isNews = text !== this.root.textContent && (what || !this.#client.hasKernel);
    if (isNews) this.#say(text);
    setText(this.root, text);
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
    if (waited < patience) return "";
    const warning = next ? "" : ` ${this.#wording.unsaved} ${RESTARTED}`;
    return `Waiting for the kernel${what}.${what ? "" : " You can play on."}${warning}`;
  }

  /** @param {string} what */
  #withoutKernel(what) {
    if (this.#client.kernel === "none")
      return what && `It takes Python${what}, and this page has none.`;
    return `This board has lost its kernel. ${this.#wording.unsaved} Run this cell again${what}.`;
  }
}
