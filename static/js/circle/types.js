/**
 * @typedef {object} Person
 * @property {string} id
 * @property {string} name
 * @property {boolean} named
 * @property {number} nights
 * @property {number} total
 * @property {number} balance above 0 if it is owed to them
 * @property {string | null} last_seen
 * @property {string} note
 */

/** @typedef {import("../settle/types.js").Payment<string>} Payment */

/**
 * @typedef {{id: number, label: string, payer: string, amount: number, unit: number, date: string,
 *   parts: {player: string, weight: number}[]}} Expense
 */

/**
 * @typedef {object} Night
 * @property {number} id
 * @property {string} name
 * @property {string} date
 * @property {string} game
 * @property {boolean} past typed in or imported
 * @property {boolean} imported
 * @property {boolean} covered on this circle's tab
 * @property {boolean} in_play
 * @property {boolean} deleted
 * @property {{person: string, name: string, total: number, net: number}[]} players
 */

/**
 * @typedef {object} NightPreview
 * @property {Night | null} replaces
 * @property {{name: string, total: number}[]} players
 * @property {Payment[]} carried by name
 * @property {Payment[]} brought by name
 * @property {boolean} copy
 * @property {boolean} asks_again
 */

/**
 * What web/pages/circles/season.py embeds. `nights` are those on the page; `people` are everyone.
 * @typedef {object} Circle
 * @property {number} id
 * @property {string} token
 * @property {string} name
 * @property {number} version
 * @property {number} revision
 * @property {"owner" | "viewer"} role
 * @property {string} member the person whose phone this is, if any
 * @property {Person[]} people
 * @property {Night[]} nights
 * @property {number} night_count
 * @property {Record<string, string>} names by id
 * @property {"tab" | "table"} settle
 * @property {string | null} treasurer
 * @property {Payment[]} transfers
 * @property {(Payment & {id: number})[]} payments the latest
 * @property {Payment[]} recent_payments of the last three days, here or at a table
 * @property {boolean} has_payments
 * @property {(Payment & {id: number})[]} claims
 * @property {Expense[]} expenses the latest
 * @property {string | null} from the period that is shown
 * @property {string | null} to
 * @property {{id: number, name: string, from: string, to: string}[]} seasons
 * @property {{id: number, name: string, into: string, applies: boolean}[]} merges
 * @property {{url: string}[]} tonight
 * @property {{url: string}[]} continued
 * @property {{game: string, mode: string, rules: object, players: string[], anyone_scores: boolean}
 *   | null} last_time
 * @property {Record<string, string>} all_games their titles
 * @property {number} largest_file in bytes
 * @property {{id: number, at: string, nights: number}[]} imports
 */

export {};
