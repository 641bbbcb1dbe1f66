/** Telling the named levels from custom ones. */

/** @import { Level } from "../protocol.js" */

/**
 * A level's name, unless it is a custom one.
 * @param {Level} level
 * @param {Record<string, Level>} levels
 */
export function nameOfLevel(level, levels) {
  return Object.keys(levels).find((name) => String(levels[name]) === String(level));
}
