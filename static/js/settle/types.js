/** @typedef {{from: number, to: number, amount: number, seq?: number}} Transfer paid if it has a `seq` */

/** @typedef {{name: string, total: number, titles?: string[]}} Standing */

/**
 * @typedef {object} Settlement
 * @property {Transfer[]} transfers
 * @property {Transfer[]} payments
 * @property {string} text
 * @property {number} version
 * @property {string[]} notes
 * @property {{id: number, name: string}[]} circles
 * @property {{game: string, name: string, hands: number, players: Standing[],
 *   settled_in_circle: boolean}} report
 */

export {};
