/** What the buttons do, and the letters that do the same anywhere on the board or its panel. */

import { isOver } from "../play/rules.js";

/** @import { Client } from "../play/client.js" */

/** @param {Client} client */
export function commandsOf(client) {
  /**
   * @param {(play: import("../play/predict.js").Game) => unknown} action
   * @returns {() => void}
   */
  const inGame = (action) => () => client.shown.play && action(client.shown.play);
  /** @param {import("../play/predict.js").Game} play */
  const isPlayers = ({ status, bot }) => !isOver(status) && !bot;
  return {
    restart: inGame(() => client.start("restart")),
    pause: inGame((play) => isPlayers(play) && client.ask({ type: "pause", on: !play.paused })),
    flagMode: inGame(
      (play) => isPlayers(play) && client.ask({ type: "flagMode", on: !play.flagMode }),
    ),
    hint: inGame(() => client.isLive && client.askWhenFree({ type: "hint" })),
    odds: inGame(() => {
      if (client.wantsOdds) client.ask({ type: "odds", on: false });
      else if (client.isLive) client.askWhenFree({ type: "odds", on: true });
    }),
    undo: inGame(() => client.mayUndo && client.askWhenFree({ type: "undo" })),
  };
}

/** @typedef {ReturnType<typeof commandsOf>} Commands */

/** @param {Commands} commands */
export function shortcutsOf({ restart, pause, hint, odds, undo }) {
  return { n: restart, p: pause, h: hint, o: odds, u: undo };
}

/**
 * The same keys, doing nothing while the board is out of sight: it may still have the focus.
 * @param {Client} client
 * @param {Record<string, () => void>} actions
 */
export function whileInSight(client, actions) {
  const guarded = Object.entries(actions).map(([key, action]) => [
    key,
    () => client.shown.play?.away || action(),
  ]);
  return Object.fromEntries(guarded);
}
