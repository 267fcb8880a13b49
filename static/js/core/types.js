// The shapes that the server sends. Amounts are hundredths; per-player lists follow the roster.

/** @typedef {{type: string} & Record<string, any>} TableEvent */

/**
 * A game adds its own facts.
 * @typedef {{name: string, named: boolean, total: number, last: number, this_hand: number}
 *   & Record<string, any>} Player
 */

/**
 * Who sent a row: the host's phone or another, and whose it said that it was.
 * @typedef {{host: boolean, player: number | null}} By
 */

/**
 * @typedef {object} Row
 * @property {number} seq
 * @property {string} id
 * @property {string} at
 * @property {By | null} by
 * @property {TableEvent} event
 * @property {number[]} deltas
 * @property {string} text
 * @property {number} hand
 * @property {boolean} scoring a new scoring entry, at the end of the night so far
 * @property {any[]} [remarks]
 * @property {{hand: number, seq: number} | null} corrected the earlier entry that it changed
 */

/** @typedef {{name: string, named: boolean, guest?: boolean}} Person */

/**
 * How a step leaves the table, apart from the totals. Seats and roster only if it changes them.
 * @typedef {{state: any, last: number[], this_hand: number[], seats?: number[], roster?: Person[]}} Leaves
 */

/**
 * What one entry, undo or redo adds to the totals and to the hand number.
 * @typedef {object} Step
 * @property {number[]} deltas
 * @property {number} hands
 * @property {string} text
 * @property {boolean} scoring its entry can move points
 * @property {boolean} [foreseen] the phone can take it alone
 * @property {Leaves} [leaves]
 * @property {any[]} [remarks]
 * @property {number} [seq] of its entry
 * @property {string} [id] of the row that made it, once the server has that
 * @property {number} [at] when that row was made
 * @property {By | null} [by]
 * @property {boolean} [hosts_own] only the host may take it
 * @property {TableEvent | null} [event] its entry; null when struck
 * @property {TableEvent | null} [was] its entry before it was amended
 * @property {boolean} [corrects] it changes the past
 * @property {boolean} [unsent] undone before the server heard of it
 */

/**
 * All that is needed to pick and price an entry: now, or at some point in the past.
 * @typedef {object} Setup
 * @property {Record<string, any>} rules
 * @property {number[]} seats
 * @property {({name: string} & Record<string, any>)[]} players
 * @property {any} [state] in the game's own shape; for a phone that may score
 */

/** @typedef {{kind: "copy" | "rematch", url: string, by_host: boolean}} Continued */

/**
 * @typedef {object} CommonView
 * @property {string} token
 * @property {string} url
 * @property {string} game
 * @property {"score" | "online"} mode
 * @property {Record<"undo" | "correct" | "close" | "settings" | "people" | "take_seats", boolean>} can
 *   what this kind of table does, whoever is asking
 * @property {Record<"undo_steps" | "players" | "fewest_seats" | "most_seats", number>} limits
 * @property {string[]} default_names by seat
 * @property {string} stakes a few characters for the top bar
 * @property {string} time_zone
 * @property {string} date of the night, in its zone: `2025-11-30`
 * @property {string} name
 * @property {number} version
 * @property {number} revision
 * @property {"host" | "viewer"} role
 * @property {boolean} can_score this phone may send events
 * @property {boolean} anyone_scores every phone with the link may
 * @property {string} night the same for a table and its copies
 * @property {boolean} closed
 * @property {number} hand
 * @property {Record<string, any>} rules
 * @property {number[]} seats
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {Player[]} players
 * @property {string} latest
 * @property {Row[]} recent
 * @property {Continued[]} [continued] missing from a view that an earlier release stored
 * @property {string | null} [moved_to]
 * @property {Step[]} [undo_steps]
 * @property {Step[]} [redo_steps]
 * @property {any} [state]
 */

/** @typedef {CommonView & Record<string, any>} View */

export {};
