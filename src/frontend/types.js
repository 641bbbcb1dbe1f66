/**
 * What Python sends (see widget/snapshot.py), and what it is sent (see widget/commands.py).
 *
 * @typedef {object} State
 * @property {string[]} faces A string for each row, a character for each cell.
 * @property {Record<number, Mark>} marks By cell index, row by row.
 * @property {Record<number, Shade>} shades
 * @property {Play} [play] Absent from a replay that stands alone.
 * @property {Replay} [replay]
 * @property {string} notice An error.
 * @property {Record<string, number>} answered The last message handled from each page.
 *
 * @typedef {"start" | "hint" | "guess" | "clue" | "move"} Mark
 * @typedef {[tint: number, label: string, unit: string]} Shade
 * @typedef {{ seconds: number, running: boolean }} Reading
 * @typedef {{ step: number, last: number, caption: string, verdict: string }} Replay
 *
 * @typedef {object} Play
 * @property {number} game
 * @property {"ready" | "playing" | "won" | "lost"} status
 * @property {"asked" | "away" | null} pause
 * @property {number} minesLeft
 * @property {Reading} clock
 * @property {boolean} canUndo
 * @property {Result | null} result
 * @property {string} advice
 * @property {string} warning
 *
 * @typedef {object} Result
 * @property {string} headline
 * @property {string} remark
 * @property {boolean} newBest
 * @property {string[]} figures
 * @property {string} share
 *
 * @typedef {{ row: number, col: number }} Cell
 * @typedef {"reveal" | "flag" | "chord"} Action
 * @typedef {"restart" | "retry" | "pause" | "resume" | "undo" | "hint" | "review" | "sync"} Command
 * @typedef {{ type: Action } & Cell | { type: Command } | { type: "seek", step: number }} Request
 *
 * @typedef {object} Settings
 * @property {boolean} flagMode
 * @property {boolean} clickToChord
 * @property {boolean} odds
 * @property {number | null} cellSize
 */

export {};
