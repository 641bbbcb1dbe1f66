/**
 * What Python and a board say to each other. widget/game/server.py is Python's side.
 *
 * @typedef {[rows: number, cols: number, mines: number]} Level
 * @typedef {{ row: number, col: number }} Cell
 * @typedef {"reveal" | "flag" | "chord"} Action
 * @typedef {"ready" | "playing" | "won" | "lost"} Status
 * @typedef {"start" | "hint" | "guess" | "uncertain" | "mine" | "clue" | "move" | "named" | "fault"} Mark
 * @typedef {Record<number, Mark>} Marks By cell index, row by row.
 *
 * A game is a header and events, as play/events.py describes them.
 *
 * @typedef {object} Header
 * @property {string} format
 * @property {number} version
 * @property {string} id
 * @property {Level} level
 * @property {string} source Where its board came from: "deal", "retry" and so on.
 * @property {string | null} deal Null for a board that was given.
 * @property {string | null} seed Empty if there is one that the page does not know.
 * @property {string[] | null} origin The position that it began from.
 *
 * @typedef {Action | "deal" | "undo" | "aid" | "pause" | "resume" | "clock" | "abandon" | "tally"} Kind
 * @typedef {[Kind, seconds: number, when: number, by: string, ...detail: any[]]} Event
 *
 * What a page sends. The `log` of a `play` is whole if `after` is null, and otherwise has the
 * page's events after that date. A question is answered in a message, and changes nothing.
 *
 * @typedef {"inSight" | "flagMode" | "odds"} Setting
 * @typedef {{ type: "play", log: string, after: number | null, game?: string, events?: Event[] }
 *   | { type: "start", how: "deal" | "retry" | "open", id: string, replaces: string, level: Level, deal: string | null, mines?: string | null }
 *   | { type: "set", name: Setting, on: boolean }
 *   | { type: "clear" | "sync" }
 *   | Question
 * } Request
 *
 * @typedef {({ type: "hint", cell: [row: number, col: number] | null }
 *   | { type: "note", step: number, cell: [row: number, col: number] | null }
 *   | { type: "verdict" | "html" }) & { game?: string }
 * } Question
 *
 * @typedef {{ text: string, marks: Marks, isAid: boolean, about: string }} Hint
 *   It holds while the board, without its flags, is as `about` says.
 * @typedef {{ caption: string, marks: Marks, shading?: PackedShading }} Note On a step of a replay.
 * @typedef {{ text: string | null, progress: number, safe: Cell | null, wasForced: boolean }} Verdict
 *
 * What Python sends in traits.
 *
 * @typedef {object} Snapshot The model's three traits, which arrive together.
 * @property {State} state
 * @property {PackedShading} shading
 * @property {{ id?: string, length?: number, events?: string }} earlier A long game's first events.
 *
 * @typedef {object} State
 * @property {Header} header
 * @property {number} earlier How many events come before `events`.
 * @property {string} events As JSON.
 * @property {Outcome | null} outcome
 * @property {number} seconds
 * @property {string | null} chosenDeal
 * @property {boolean} restartRetries Whether a restart plays the same board again.
 * @property {boolean} flagMode
 * @property {boolean} odds
 * @property {boolean} inSight
 * @property {boolean} bot Whether a bot is playing.
 * @property {string[]} unsaved The games that the kernel has, and could not save.
 * @property {string} notice What has gone wrong.
 * @property {string} overlayFailure
 * @property {Record<string, number>} answered The last request handled from each page.
 * @property {Record<string, number>} refused The last of those that was refused.
 *
 * @typedef {Pick<State, "answered" | "refused">} Receipts
 * @typedef {{ faces: string[], canUndo: boolean }} Outcome Of a game whose mines are secret.
 * @typedef {Partial<{ palette: Shade[], codes: string, common: string | null, about: string | null, text: string }>} PackedShading
 * @typedef {[tint: number, label: string, unit: string]} Shade
 *
 * @typedef {object} Setup What never changes.
 * @property {boolean} instant Whether the browser may know the mines.
 * @property {boolean} seeded
 * @property {boolean} controls
 * @property {Record<string, Level>} levels
 * @property {string[]} deals
 * @property {string} usualDeal On a named level, unless one is chosen.
 * @property {string} customDeal
 * @property {number} maxSide
 * @property {number} cellsPerMine
 * @property {number} longestLog In characters.
 * @property {string | null} [records] A name for the kernel's records, if it takes whole games.
 * @property {string | null} [oldRecords] Their name for games of format 1.
 * @property {boolean} [recordsPersist] Whether they outlive the kernel.
 * @property {boolean} [isSavedPage]
 * @property {string} [win] The game from which a page was saved, if it was won.
 * @property {boolean} [wasAided] Whether that win was.
 *
 * What Python sends from the records, in a message.
 *
 * @typedef {object} Scores
 * @property {Record<string, number>} bests By level and deal, as in "9x9x10/safe".
 * @property {Listed | null} last
 * @property {Listed[]} offers Games to continue.
 * @property {Listed[]} recent
 * @property {{ figures: string[][], title: string, times: string[][] } | null} stats
 * @property {boolean} mayClear
 * @property {(Result & { ending: [id: string, when: number] }) | null} result
 * @property {string} trouble
 *
 * @typedef {{ id: string, level: Level, seconds: number, won: boolean | null }} Listed
 * @typedef {{ remark: string, isNewBest: boolean, figures: string[], share: string }} Result
 *
 * @typedef {"live" | "gone" | "none"} Kernel A live one may be slow. With none, there never was one.
 * @typedef {{ hasKernel: boolean, send: (message: object) => void }} Channel
 */

export {};
