/** @import { By } from "../core/types.js" */

/**
 * One entry of the history.
 * @typedef {object} Line
 * @property {number} seq
 * @property {number} hand
 * @property {By | null} [by] who entered it
 * @property {string} [at] missing while the line is known only from a view
 * @property {import("../core/types.js").TableEvent} event
 * @property {number[]} deltas
 * @property {number[]} totals after it
 * @property {string} text
 * @property {boolean} scoring
 * @property {boolean} [struck]
 * @property {boolean} [inserted]
 * @property {number[]} [seats] after it
 * @property {boolean} [moved] a swap that was entered later
 * @property {boolean} [movable] a swap that could have happened earlier
 * @property {{at: string, by?: By | null, was: string}[]} [corrections] oldest first; `was` is empty
 *   if it was struck
 */

/**
 * The newest lines of a table, as one phone holds them.
 * @typedef {object} Copy
 * @property {number} version the last row that it takes in
 * @property {Line[]} lines newest first
 * @property {boolean} more the server has earlier ones
 * @property {string} language
 * @property {string} [scores] the hand, names and totals at which it was read
 * @property {boolean} [stale] a later row has changed earlier lines, and is only listed after them
 * @property {boolean} [gaps] some later rows were never seen
 */

/**
 * What the sheet draws: a line, or an entry that this phone has not sent.
 * @typedef {Pick<Line, "hand" | "text" | "deltas" | "scoring"> & Partial<Line>
 *   & {id?: string, status?: string}} Item
 */

/**
 * @typedef {object} Hand
 * @property {number} number
 * @property {Item[]} items newest first
 * @property {number[]} deltas
 * @property {number[]} totals after it
 * @property {boolean} played false for 收皮 and the like, which do not start another hand
 */

export {};
