/**
 * What the editor's Python side sends and is sent (widget/editor/draft.py), beyond ../protocol.js.
 *
 * @import { Level, Marks, PackedShading, Receipts } from "../protocol.js"
 *
 * @typedef {{ faces: string[], mines: number }} Position
 * @typedef {[row: number, col: number]} Pair
 *
 * @typedef {object} Words
 * @property {string} advice The hint, or why there is none.
 * @property {string} warning
 * @property {string} refusal Why the last text was refused, if it was.
 * @property {boolean} playable Whether a game can start from the position.
 *
 * @typedef {{ state: Receipts & Position & Words & { marks: Marks, notice: string }, shading: PackedShading }} Snapshot
 * @typedef {{ levels: Record<string, Level>, maxSide: number, mostMines: number }} Setup
 *
 * @typedef {{ type: "paint", cells: Pair[], face: string }
 *   | { type: "resize", level: Level }
 *   | { type: "set" } & Position
 *   | { type: "read", text: string, within: string | null, corner: Pair | null }
 *   | { type: "hint", cell: Pair | null }
 *   | { type: "sync" }
 * } EditorRequest
 */

export {};
