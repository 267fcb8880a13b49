/** @typedef {{id: string, name: string, named: boolean, nights: number, note: string}} Person */

/**
 * @typedef {object} Night
 * @property {number} id
 * @property {string} name
 * @property {string} date
 * @property {string} game
 * @property {boolean} past typed in or imported
 * @property {boolean} covered
 * @property {{person: string, name: string, total: number}[]} players
 */

/**
 * What web/pages/circle.py embeds. `nights` are those on the page; `people` are everyone.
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
 * @property {number} payment_count
 * @property {{id: number, name: string, into: string, applies: boolean}[]} merges
 * @property {{url: string}[]} tonight
 * @property {{game: string, mode: string, rules: object, players: string[]} | null} last_time
 * @property {Record<string, string>} all_games their titles
 * @property {number} largest_file in bytes
 * @property {{id: number, at: string, nights: number}[]} imports
 */

export {};
