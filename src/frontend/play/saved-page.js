/** The game of a page that `save_html` wrote. It is kept for a reload, as phones reload often. */

import { newId } from "./connection.js";
import { readLink } from "./link.js";
import { Log } from "./log.js";
import { StoredTexts } from "./storage.js";

/** @import { Session } from "./session.js" */

const MOST_CHARACTERS = 500_000;
const DAMAGED =
  "The link to this page is damaged, so its board is lost. Ask for it again, or play this one.";

export class SavedPage {
  /** The game that the page was saved from, if it was won. @type {Log | undefined} */
  win;
  /** @type {import("./link.js").Challenge | undefined} */
  challenge;
  /** The game that was left for another level or deal, as text. @type {string | undefined} */
  left;
  #stored = new StoredTexts("page-1", MOST_CHARACTERS);
  #session;
  #name;

  /**
   * Give the session its first game: the one that was kept, a link's, or the page's own.
   * @param {Session} session
   */
  constructor(session) {
    const { setup, log } = session;
    const link = readLink(setup.maxSide);
    this.#session = session;
    this.#name = log.header.id + (link ? location.hash.slice(-12) : "");
    // An id of its own gives each player's download its own name.
    const header = { ...log.header, id: newId(), source: log.deal ? "code" : "deal" };
    if (typeof link === "object") {
      const origin = link.deal[4] === log.deal?.[4] ? header.origin : null;
      const { level, deal, challenge } = link;
      session.show(new Log({ ...header, level, origin, source: "code", deal: null }, [deal]));
      session.restartRetries = true;
      this.challenge = challenge;
    } else {
      session.show(new Log(header, log.events));
      session.ownNotice = link ? DAMAGED : "";
      this.win = setup.win ? Log.parse(setup.win) : undefined;
      this.challenge = this.win && { seconds: this.win.seconds, wasAided: Boolean(setup.wasAided) };
    }
    this.#restore();
    // Another tab has restored this game, and so shows it too.
    globalThis.addEventListener?.("storage", ({ newValue }) => {
      const { header, status } = session.log;
      const isShared = newValue?.includes(header.id) && status === "playing";
      if (isShared && !session.log.aids.has("continued")) session.add(["aid", "continued"]);
    });
  }

  keep() {
    const { log, chosenDeal, restartRetries } = this.#session;
    this.#stored.set(
      this.#name,
      JSON.stringify({ log: log.text(), left: this.left, chosenDeal, restartRetries }),
    );
  }

  /** @returns {import("../protocol.js").Listed | undefined} */
  get offer() {
    if (!this.left) return undefined;
    const { header, seconds } = Log.parse(this.left);
    return { id: header.id, level: header.level, seconds, won: null };
  }

  continueLeft() {
    const log = Log.parse(this.left ?? "");
    this.left = undefined;
    this.#session.chosenDeal = log.header.deal;
    this.#session.restartRetries = !log.header.deal;
    this.#session.show(log);
    this.#session.add(["aid", "continued"], ["resume"]);
  }

  #restore() {
    try {
      const { log, left, chosenDeal, restartRetries } = JSON.parse(
        this.#stored.get(this.#name) ?? "",
      );
      this.#session.show(Log.parse(log));
      Object.assign(this.#session, { chosenDeal, restartRetries });
      this.left = left;
    } catch {
      // Nothing was kept, or it is damaged.
    }
  }
}
