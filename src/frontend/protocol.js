/**
 * What Python sends (widget/game/snapshot.py), and what it is sent (widget/game/referee.py).
 *
 * @typedef {object} Snapshot The model's three traits, which arrive together.
 * @property {State} state
 * @property {Partial<PackedShading>} shading
 * @property {{ game?: string, bits?: string | null, origin?: string[] | null, moves?: Played[] }} mines
 *   What seldom changes: the layout, and a long game's earlier moves.
 *
 * @typedef {object} State
 * @property {string[]} faces A string for each row, a character for each cell.
 * @property {Record<number, Mark>} marks By cell index, row by row.
 * @property {Play} [play] Absent from a replay that stands alone.
 * @property {Scores} [scores]
 * @property {Replay} [replay]
 * @property {string} notice What has gone wrong.
 * @property {string[]} [held] The ids of the games that the kernel has, and could not yet save.
 * @property {Record<string, number>} answered The last request handled from each page.
 * @property {Record<string, number>} refused The last of those that was refused.
 *
 * @typedef {Pick<State, "answered" | "refused">} Receipts
 *
 * @typedef {object} Play
 * @property {string} game An id. A first reveal changes it, so later moves name their deal too.
 * @property {number} number Counts the widget's games.
 * @property {number} takeovers How often Python has started a game or a bot. Each ends all earlier wishes to play.
 * @property {string | null} changedBy Who last changed the game: a page, or "" for Python.
 * @property {boolean} bot Whether a bot is playing.
 * @property {Level} level
 * @property {string} deal How new games are dealt.
 * @property {string | null} ownDeal How this one is, unless its board was given.
 * @property {boolean} instant Whether the browser may know its mines.
 * @property {boolean} seeded
 * @property {Status} status
 * @property {boolean} dealt
 * @property {Cell | null} start The cell that was promised to be safe.
 * @property {Cell | null} retryStart
 * @property {boolean} restartRetries Whether a restart plays the same board again.
 * @property {number} seconds
 * @property {Played[]} moves
 * @property {number} clicks
 * @property {number} minesUndone
 * @property {string[]} aids
 * @property {boolean} paused By request.
 * @property {boolean} away Whether the clock is held because nobody can see the board.
 * @property {boolean} flagMode
 * @property {boolean} odds
 * @property {boolean} stats
 * @property {boolean} canUndo
 * @property {Result | null} result
 * @property {string} advice
 *
 * @typedef {object} Scores
 * @property {number | null | undefined} best Undefined while it is not known.
 * @property {{ seconds: number, won: boolean, level: Level } | null} last
 * @property {{ id: string, level: Level, seconds: number } | null} offer A game to continue.
 * @property {{ figures: string[][], title: string, times: string[][] } | null} stats
 *
 * @typedef {object} Setup What never changes.
 * @property {boolean} instant
 * @property {boolean} seeded
 * @property {boolean} controls
 * @property {string | null} records A name for the kernel's records, if it takes games in.
 * @property {number} [toBeat] The time of the win from which a page was saved.
 * @property {boolean} [wasAided] Whether that win was.
 * @property {Record<string, Level>} levels
 * @property {string[]} deals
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
 * @typedef {[Action, row: number, col: number, seconds: number]} Played
 *
 * @typedef {"live" | "gone" | "none"} Kernel A live one may be slow. With none, there never was one.
 * @typedef {{ hasKernel: boolean, send: (message: object) => void }} Link
 *
 * @typedef {{ type: Action, when: string, id?: string, mines?: string } & Cell} Move
 *   A first reveal has an id.
 * @typedef {Move
 *   | { type: "restart" | "retry" | "choose" | "continue", id: string, level: Level, deal: string }
 *   | { type: "pause" | "seen" | "flagMode" | "odds" | "stats" | "review", on: boolean }
 *   | { type: "hint" } & Partial<Cell>
 *   | { type: "why" } & Cell
 *   | { type: "seek", step: number }
 *   | { type: "handIn", document: string }
 *   | { type: "undo" | "clearRecords" | "page" | "judge" | "clock" | "sawShading" | "sync" | "ping" }
 * } Wish What the player, or the page, asks for.
 *
 * @typedef {Wish & { game?: string, takeovers?: number, seconds: number | null }} Request
 *   A wish as it is sent: with the game that was on show, and the reading of its clock.
 */

export {};
