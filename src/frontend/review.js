/** The entry point of `review(game)`: a replay that stands alone. */

import { channelTo, follow, snapshotOf } from "./hosts/model.js";
import { mount } from "./hosts/mount.js";
import { Connection } from "./play/connection.js";
import { Log } from "./play/log.js";
import { Replay } from "./play/replay.js";
import { ReviewView } from "./view/review.js";

/** @import { Question } from "./protocol.js" */

/** @extends {Connection<Question>} */
class ReviewClient extends Connection {
  /** @param {{ state: import("./protocol.js").Receipts }} snapshot */
  receive({ state }) {
    this.takeAnswered(state);
    this.syncIfBehind();
    this.onChange();
  }
}

export default mount((model, redraw, life) => {
  const { state, earlier } = snapshotOf(model);
  const client = new ReviewClient(channelTo(model), redraw);
  /** @param {Question} question A saved page has each step's note in it. */
  async function ask(question) {
    if (question.type === "note" && state.notes) return state.notes[question.step];
    return client.answerTo(question, question.type === "verdict");
  }
  const replay = new Replay(Log.parse(earlier.log), ask, redraw);
  replay.verdict = state.verdict;
  follow(model, client);
  life.addEventListener("abort", () => replay.close());
  return (_el, signal) => {
    if (!replay.isOpen) replay.open();
    return new ReviewView(replay, client, Boolean(state.notes), signal);
  };
});
