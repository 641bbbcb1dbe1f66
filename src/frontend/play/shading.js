/** The odds, or an overlay, unpacked from the wire. */

import { bytesOf } from "./deal.js";

/** @import { PackedShading, Shade } from "../protocol.js" */

/**
 * @typedef {object} Shading
 * @property {(index: number) => Shade | undefined} at
 * @property {string | null} common The figure of all the covered cells that have no shade.
 */

/** @type {WeakMap<object, Shading>} */
const unpacked = new WeakMap();

/**
 * The same object for the same trait value, by which the grid knows that nothing changed.
 * @param {PackedShading} packed
 * @returns {Shading | null}
 */
export function unpackShading(packed) {
  const { palette, codes, common = null } = packed;
  if (!palette || !codes) return null;
  if (!unpacked.has(packed)) {
    const bytes = bytesOf(codes);
    const numbers = palette.length < 256 ? bytes : new Uint16Array(bytes.buffer);
    unpacked.set(packed, { at: (index) => palette[numbers[index] - 1], common });
  }
  return unpacked.get(packed) ?? null;
}
