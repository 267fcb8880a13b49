// The shapes that the server sends. Amounts are hundredths; per-player lists follow the roster.

/** @typedef {{type: string} & Record<string, any>} TableEvent */

/**
 * A game adds its own facts.
 * @typedef {{name: string, named: boolean, total: number, last: number, this_hand: number}
 *   & Record<string, any>} Player
 */

/** @typedef {{seq: number, id: string, event: TableEvent, deltas: number[], text: string}} Row */

/**
 * What one undo or redo would add to the totals and to the hand number.
 * @typedef {{deltas: number[], hands: number, text: string, scoring: boolean}} Step
 */

/**
 * All that is needed to pick and price an entry: now, or at some point in the past.
 * @typedef {object} Setup
 * @property {Record<string, any>} rules
 * @property {number[]} seats
 * @property {({name: string} & Record<string, any>)[]} players
 * @property {any} [payouts] in the game's own shape; for the host only
 */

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
 * @property {boolean} closed
 * @property {number} hand
 * @property {Record<string, any>} rules
 * @property {number[]} seats
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {Player[]} players
 * @property {string} latest
 * @property {Row[]} recent
 * @property {Step[]} [undo_steps]
 * @property {Step[]} [redo_steps]
 * @property {any} [payouts]
 */

/** @typedef {CommonView & Record<string, any>} View */

export {};
