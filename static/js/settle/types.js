/**
 * @template Id of a player at a table, or of a person in a circle
 * @typedef {{from: Id, to: Id, amount: number, date?: string | null, note?: string,
 *   forgiven?: boolean}} Payment
 */

/** @typedef {Payment<number> & {seq?: number}} Transfer paid if it has a `seq` */

/**
 * A table or a circle, as the payment form needs it.
 * @template Id
 * @typedef {object} PayingPlace
 * @property {() => {id: Id, name: string, balance: number}[]} people
 * @property {() => Payment<Id>[]} recent payments that a new one might repeat
 * @property {() => number} version
 * @property {Id | null} [treasurer]
 * @property {string} [claim] the form's title, for a member who only says that they have paid
 * @property {string} [caution] shown above the form
 * @property {(payment: Payment<Id>) => Promise<unknown>} save
 */

/**
 * An expense as its form holds it. People go by their index in the place's `people`.
 * @typedef {{label: string, payer: number, amount: number, shares: Share[] | "winners",
 *   unit: number, date?: string}} Spending
 */

/**
 * A table or a circle, as the expense form needs it.
 * @typedef {object} SpendingPlace
 * @property {() => {name: string, total: number, played: boolean}[]} people
 * @property {() => number} version
 * @property {number[]} present who shares a new expense at first
 * @property {number | null} own whose phone this is
 * @property {boolean} [treats] it has winners who can treat
 * @property {boolean} [dated]
 * @property {{subscribe: (listener: () => void) => () => unknown}} [follows]
 * @property {(onJoined: (player: number) => void) => void} [addGuest]
 * @property {(expense: Spending) => Promise<unknown>} save
 * @property {() => Promise<unknown>} remove
 */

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

/** @typedef {{id: number, name: string, agreed: boolean, tab: boolean, paid_since: boolean}} Listing */

/**
 * @typedef {{id: number, name: string, holds: boolean, why: "deleted" | "removed" | "copy" | null}} Home
 */

/**
 * @typedef {object} Settlement
 * @property {Transfer[]} transfers
 * @property {Transfer[]} payments
 * @property {Transfer[]} carried paid at an earlier copy, and counted by the circle
 * @property {string} text
 * @property {number} version
 * @property {string[]} notes
 * @property {Expense[]} expenses
 * @property {Record<number, Share[] | "winners">} shares by the expense's `seq`
 * @property {Record<number, number>} units likewise
 * @property {number[]} nets
 * @property {Home | null} home the circle that asks for the night in the table's place
 * @property {boolean} copy
 * @property {Listing[]} listings
 * @property {{game: string, name: string, hands: number, players: Standing[],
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
