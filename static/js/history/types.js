/**
 * One entry of the history.
 * @typedef {object} Line
 * @property {number} seq
 * @property {number} hand
 * @property {string} at
 * @property {import("../core/types.js").TableEvent} event
 * @property {number[]} deltas
 * @property {number[]} totals after it
 * @property {string} text
 * @property {boolean} scoring
 * @property {boolean} struck
 * @property {boolean} inserted
 * @property {{at: string, was: string}[]} corrections oldest first; `was` is empty if it was struck
 */

/**
 * The lines on screen, newest first, and the view that they were asked for at.
 * @typedef {{view: import("../core/types.js").View, lines: Line[], more: boolean}} Pages
 */

export {};
