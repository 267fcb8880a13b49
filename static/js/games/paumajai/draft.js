// An entry while it is being picked, and its way to and from an event.
import { parseAmount, points } from "../../core/amounts.js";

/** @import { Setup, TableEvent } from "../../core/types.js" */

/**
 * @typedef {object} Draft
 * @property {string} action `win`, `kong`, `chase`, `false_win`, `draw` or `dealer`
 * @property {number | null} player
 * @property {string | null} kind of the win, kong or chase
 * @property {number | null} other the discarder, the liable player or a chase's target
 * @property {number[]} alsoWon
 * @property {number} horses
 * @property {string} amount as typed
 */

/** @type {Record<string, string>} */
export const USUAL_KIND = { win: "self_draw", chase: "chase" };

/**
 * @param {Setup} setup
 * @param {TableEvent} [event]
 * @param {number} [player]
 * @returns {Draft}
 */
export function draftOf(setup, event = { type: "self_draw" }, player = undefined) {
  const win = ["self_draw", "discard_win"].includes(event.type);
  return {
    action: win ? "win" : event.type,
    player: event.winner ?? event.winners?.[0] ?? event.player ?? player ?? null,
    kind: win ? event.type : (event.kind ?? null),
    other: event.discarder ?? event.payer ?? event.target ?? null,
    alsoWon: event.winners?.slice(1) ?? [],
    horses: event.horses ?? 0,
    amount: points(event.amount ?? setup.rules.win),
  };
}

/**
 * An incomplete draft gives an event that has no payout, or none at all.
 * @param {Draft} draft
 * @returns {TableEvent | null}
 */
export function eventOf({ action, player, kind, other, alsoWon, horses, amount: typed }) {
  const { amount, error } = parseAmount(typed);
  switch (action) {
    case "win":
      return kind === "self_draw"
        ? { type: kind, winner: player, horses, ...(other !== null && { payer: other }) }
        : { type: "discard_win", winners: [player, ...alsoWon], discarder: other };
    case "kong":
      return { type: action, player, kind, ...(kind === "exposed" && { discarder: other }) };
    case "chase":
      return error ? null : { type: action, player, kind, target: other, amount };
    case "false_win":
      return error ? null : { type: action, player, amount };
    case "dealer":
      return { type: action, player };
    default:
      return { type: action };
  }
}
