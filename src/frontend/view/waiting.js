/** The quiet line that says what the kernel has yet to answer. */

import { isPlayers } from "../play/connection.js";
import { isOver } from "../play/rules.js";
import { element, setText } from "./dom.js";

/** @import { Client } from "../play/client.js" */

/**
 * @typedef {object} Wording
 * @property {() => string} need What the user is waiting for, if anything, as the end of a sentence.
 * @property {string} unsaved What is at stake while the kernel is silent.
 */

/** How long a wait lasts before it is told: when it holds the player up, and when it does not. */
const [NEEDED_MS, IDLE_MS] = [300, 1200];
const SILENT_MS = 15_000;
const RESTARTED = "If it was restarted, run this cell again.";

/**
 * @param {Client} client
 * @returns {Wording}
 */
export function gameWording(client) {
  return { need: () => need(client), unsaved: "Games are not saved until it answers." };
}

/** @param {Client} client */
function need(client) {
  const { play, shading, outdated } = client.shown;
  if (play?.absent) return " to continue that game";
  if (play?.unplayed.some(({ id }) => id)) return " to deal this board";
  if (play?.unplayed.length) return " to play your move";
  if (client.awaits("undo")) return " to undo";
  if (client.awaits("review", "seek")) return " to show the review";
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
    const [client, { need, unsaved }] = [this.#client, this.#wording];
    const oldest = client.pending.find(isPlayers);
    clearTimeout(this.#alarm);
    if (!oldest) return setText(this.root, "");
    const [waited, what] = [client.now() - Math.max(oldest.at, client.heardAt), need()];
    const patience = what ? NEEDED_MS : IDLE_MS;
    const next = [patience, SILENT_MS].find((limit) => waited < limit);
    if (next) this.#alarm = setTimeout(this.update, Math.ceil(next - waited));
    if (waited < patience) return setText(this.root, "");
    const warning = next ? "" : ` ${unsaved} ${RESTARTED}`;
    const text = `Waiting for the kernel${what}.${what ? "" : " You can play on."}${warning}`;
    // A wait that holds nobody up would only talk over the moves.
    if (what && text !== this.root.textContent) this.#say(text);
    setText(this.root, text);
  };
}
