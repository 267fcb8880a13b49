/** @typedef {{from: number, to: number, amount: number, seq?: number}} Transfer paid if it has a `seq` */

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {number} total
 * @property {string[]} titles
 * @property {number} expenses what they laid out, less their parts
 * @property {boolean} played
 */

/** @typedef {{player: number, weight: number}} Share */

/**
 * @typedef {object} Expense
 * @property {number} seq
 * @property {string} label
 * @property {number} payer
 * @property {number} amount
 * @property {{player: number, amount: number}[]} parts
 */

/** @typedef {{id: number, name: string, agreed: boolean}} Listing */

/**
 * @typedef {object} Settlement
 * @property {Transfer[]} transfers
 * @property {Transfer[]} payments
 * @property {string} text
 * @property {number} version
 * @property {string[]} notes
 * @property {Expense[]} expenses
 * @property {Record<number, Share[]>} shares by the expense's `seq`
 * @property {{id: number, name: string}[]} circles the one that covers the night, if any
 * @property {Listing[]} listings
 * @property {{game: string, name: string, hands: number, players: Standing[],
 *   settled_in_circle: boolean, to_settle_in: string | null,
 *   biggest_hand: {player: number, hand: number, what: string} | null}} report
 */

/**
 * What each part of the screen is drawn from.
 * @typedef {object} Evening
 * @property {import("../sync/types.js").Table} table
 * @property {Settlement} settlement
 * @property {(change?: () => unknown) => Promise<void>} step makes a change, then loads again
 */

export {};
