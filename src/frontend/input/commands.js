/** What the buttons do, and the letters that do the same anywhere on the board or its panel. */

import { isOver } from "../play/rules.js";

/** @import { Client } from "../play/client.js" */

/** @param {Client} client */
export function commandsOf(client) {
  const isPlayers = () => !isOver(client.shown.status) && !client.shown.bot;
  return {
    restart: () => client.restart(),
    pause: () => isPlayers() && client.pause(!client.shown.paused),
    flagMode: () => isPlayers() && client.switch("flagMode", !client.shown.flagMode),
    hint: () => client.askHint(null),
    odds() {
      const { odds } = client.shown;
      if (odds || (client.isLive && client.hasKernel)) client.switch("odds", !odds);
    },
    undo: () => client.undo(),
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
    () => client.isInSight && action(),
  ]);
  return Object.fromEntries(guarded);
}
