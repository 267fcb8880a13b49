/** @typedef {{id: string, name: string, named: boolean, total: number, nights: number}} Person */

/**
 * @typedef {object} Night
 * @property {number} id
 * @property {string} name
 * @property {string} game_title
 * @property {boolean} covered
 * @property {{person: string}[]} players
 */

/**
 * @typedef {object} CircleView
 * @property {string} token
 * @property {string} url
 * @property {string} name
 * @property {number} version
 * @property {"owner" | "viewer"} role
 * @property {Person[]} people
 * @property {Night[]} nights
 * @property {{id: number}[]} payments
 * @property {{id: number, name: string, into: string, applies: boolean}[]} merges
 * @property {string} text
 * @property {string} [outcome] in the answer to a change
 */

export {};
