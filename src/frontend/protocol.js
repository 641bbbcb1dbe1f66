/**
 * What Python sends (widget/snapshots.py and wire.py), and what it is sent (widget/controller.py).
 *
 * @typedef {object} Snapshot The model's three traits, which arrive together.
 * @property {State} state
 * @property {Partial<PackedShading>} shading
 * @property {{ game?: string, bits?: string | null, origin?: string[] | null }} mines
 *
 * @typedef {object} State
 * @property {string[]} faces A string for each row, a character for each cell.
 * @property {Record<number, Mark>} marks By cell index, row by row.
 * @property {Play} [play] Absent from a replay that stands alone.
 * @property {Scores} [scores]
 * @property {Replay} [replay]
 * @property {string} notice An error.
 * @property {Record<string, number>} answered The last request handled from each page.
 * @property {Record<string, number>} refused The last of those that was refused.
 *
 * @typedef {Pick<State, "answered" | "refused">} Receipts
 *
 * @typedef {object} Play
 * @property {string} game An id. A first reveal changes it, so later moves name their deal too.
 * @property {number} number Counts the widget's games.
 * @property {Level} level
 * @property {string} deal How new games are dealt.
 * @property {Status} status
 * @property {boolean} dealt
 * @property {string | null} browserDeal The deal to lay here, unless the kernel must lay it.
 * @property {Cell | null} start The cell that was promised to be safe.
 * @property {Cell | null} retryStart
 * @property {boolean} restartRetries Whether a restart plays the same board again.
 * @property {number} seconds
 * @property {boolean} paused By request.
 * @property {boolean} away Whether the clock is held because nobody can see the board.
 * @property {boolean} flagMode
 * @property {boolean} odds
 * @property {boolean} stats
 * @property {boolean} canUndo
 * @property {Result | null} result
 * @property {string} advice
 * @property {string} warning
 *
 * @typedef {object} Scores
 * @property {string | null | undefined} best Undefined while it is not known.
 * @property {[time: string, how: string] | null} last
 * @property {{ id: string, level: string, seconds: number } | null} offer A game to continue.
 * @property {{ figures: Record<string, string>, title: string, times: string[][] } | null} stats
 *
 * @typedef {object} Setup What never changes.
 * @property {boolean} instant
 * @property {boolean} controls
 * @property {Record<string, Level>} levels
 * @property {string[]} deals
 * @property {string[]} browserDeals The deals that new games may be given here.
 * @property {number} maxSide
 * @property {number} cellsPerMine
 *
 * @typedef {{ remark: string, newBest: boolean, figures: string[], share: string }} Result
 * @typedef {{ step: number, last: number, caption: string, verdict: string | null, progress: number }} Replay
 * @typedef {{ palette: Shade[], codes: string, common: string | null, lasting: boolean }} PackedShading
 * @typedef {[tint: number, label: string, unit: string]} Shade
 * @typedef {"start" | "hint" | "guess" | "uncertain" | "mine" | "clue" | "move" | "named" | "fault"} Mark
 * @typedef {"ready" | "playing" | "won" | "lost"} Status
 * @typedef {[rows: number, cols: number, mines: number]} Level
 * @typedef {{ row: number, col: number }} Cell
 * @typedef {"reveal" | "flag" | "chord"} Action
 *
 * @typedef {{ type: Action, id?: string, mines?: string } & Cell} Move A first reveal has an id.
 * @typedef {Move
 *   | { type: "restart" | "retry" | "continue", id: string }
 *   | { type: "choose", id: string, level: Level | null, deal: string }
 *   | { type: "pause" | "seen" | "flagMode" | "odds" | "stats" | "review", on: boolean }
 *   | { type: "hint" } & Partial<Cell>
 *   | { type: "seek", step: number }
 *   | { type: "undo" | "clearRecords" | "judge" | "clock" | "sync" | "ping" }
 * } Wish What the player, or the page, asks for.
 *
 * @typedef {Wish & { page: string, number: number, game?: string, seconds: number | null }} Request
 *   A wish as it is sent: with the game that was on show, and the reading of its clock.
 */

export {};
