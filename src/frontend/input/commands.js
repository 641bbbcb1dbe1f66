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
  return {
    restart: inGame(() => client.start("restart")),
    pause: inGame(
      ({ status, paused }) => isOver(status) || client.ask({ type: "pause", on: !paused }),
    ),
    flagMode: inGame(
      ({ status, flagMode }) => isOver(status) || client.ask({ type: "flagMode", on: !flagMode }),
    ),
    hint: inGame(() => client.isLive && client.ask({ type: "hint" })),
    odds: inGame(({ odds }) => client.isLive && client.ask({ type: "odds", on: !odds })),
    undo: inGame(({ canUndo, paused }) => canUndo && !paused && client.ask({ type: "undo" })),
  };
}

/** @typedef {ReturnType<typeof commandsOf>} Commands */

/** @param {Commands} commands */
export function shortcutsOf({ restart, pause, hint, odds, undo }) {
  return { n: restart, p: pause, h: hint, o: odds, u: undo };
}
