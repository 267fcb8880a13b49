// An entry while it is being picked, and its way to and from an event.
import { parseAmount, points } from "../../js/core/amounts.js";

/** @import { Setup, TableEvent } from "../../js/core/types.js" */

/**
 * @typedef {object} Draft
 * @property {string} action `win`, `liable`, `kong`, `chase`, `false_win`, `draw` or `dealer`
 * @property {number | null} player
 * @property {string | null} kind of the win, kong or chase
 * @property {number | null} other the discarder, the liable player or a chase's target
 * @property {number[]} alsoWon
 * @property {number} horses
 * @property {number[]} multipliers
 * @property {string} amount as typed
 */

/**
 * @param {Setup} setup
 * @param {TableEvent} [event]
 * @param {number} [player]
 * @returns {Draft}
 */
export function draftOf(setup, event = { type: "self_draw" }, player = undefined) {
  const win = ["self_draw", "discard_win"].includes(event.type);
  return {
    action: typeof event.payer === "number" ? "liable" : win ? "win" : event.type,
    player: event.winner ?? event.winners?.[0] ?? event.player ?? player ?? null,
    kind: win ? event.type : (event.kind ?? null),
    other: event.discarder ?? event.payer ?? event.target ?? null,
    alsoWon: event.winners?.slice(1) ?? [],
    horses: event.horses ?? 0,
    multipliers: event.multipliers ?? [],
    amount: points(event.amount ?? setup.rules.win),
  };
}

/**
 * @param {Setup} setup
 * @param {Draft} draft
 * @returns {TableEvent}
 */
function winOf({ rules }, { action, player, kind, other, alsoWon, horses, multipliers }) {
  const ticked = multipliers.filter((index) => rules.multipliers[index]).sort();
  const multiplied = ticked.length > 0 && { multipliers: ticked };
  if (kind === "self_draw") {
    const liable = action === "liable" && { payer: other };
    return { type: kind, winner: player, horses, ...multiplied, ...liable };
  }
  return {
    type: "discard_win",
    winners: [player, ...alsoWon],
    discarder: other,
    ...(rules.horses_on_discard && { horses }),
    ...multiplied,
  };
}

/**
 * @param {Setup} setup
 * @param {Draft} draft
 * @returns {TableEvent | null}
 */
export function eventOf(setup, draft) {
  const { action, player, kind, other } = draft;
  const { amount, error } = parseAmount(draft.amount);
  switch (action) {
    case "win":
      return winOf(setup, draft);
    case "liable":
      return other === null ? null : winOf(setup, draft);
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
