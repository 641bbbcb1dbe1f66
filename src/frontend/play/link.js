/** A board and a time to beat, in the fragment of a saved page's address. */

import { checksum, packMines, unpackMines } from "./deal.js";
import { PYTHON } from "./log.js";

/** @import { Event, Level } from "../protocol.js" */
/** @typedef {{ seconds: number, wasAided: boolean }} Challenge */

/**
 * The address of this page with a game's board, if a friend could open it.
 * @param {import("./log.js").Log} log It is won.
 * @param {boolean} wasAided
 */
export function linkTo({ header, retryDeal, seconds }, wasAided) {
  // Jupyter serves a user's private files with no origin.
  if (!/^https?:$/.test(globalThis.location?.protocol) || globalThis.origin === "null") return "";
  const [mines, row = "", col = ""] = retryDeal.slice(4);
  const bits = mines.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const text = [...header.level, row, col, Math.round(100 * seconds), +wasAided, bits].join(".");
  // Not the query, which may hold the token of a Jupyter server.
  return `${location.origin}${location.pathname}#board=${text}.${checksum(text).toString(36)}`;
}

/**
 * What this page's address holds: nothing, a board, or a board that is "damaged".
 * @param {number} maxSide
 * @returns {{ level: Level, deal: Event, challenge: Challenge } | "damaged" | undefined}
 */
export function readLink(maxSide) {
  const fragment = globalThis.location?.hash ?? "";
  if (!fragment.startsWith("#board")) return undefined;
  const [, text, numbers, bits, check] =
    /^#board=(((?:\d{0,9}\.){7})([\w-]+))\.(\w+)$/.exec(fragment) ?? [];
  if (!text || checksum(text).toString(36) !== check) return "damaged";
  const parts = numbers.split(".");
  const [rows, cols, count, row, col, hundredths, wasAided] = parts.map(Number);
  const fits = Math.max(rows, cols) <= maxSide && row < rows && col < cols;
  if (!fits || bits.length !== Math.ceil((8 * Math.ceil((rows * cols) / 8)) / 6)) return "damaged";
  /** @type {Level} */
  const level = [rows, cols, count];
  const mines = unpackMines(bits.replaceAll("-", "+").replaceAll("_", "/"), level);
  const start = parts[3] ? [row, col] : [];
  const isSafe = !start.length || !mines[row * cols + col];
  if (!isSafe || mines.filter(Boolean).length !== count) return "damaged";
  return {
    level,
    deal: ["deal", 0, 0, PYTHON, packMines(mines), ...start],
    challenge: { seconds: hundredths / 100, wasAided: Boolean(wasAided) },
  };
}
