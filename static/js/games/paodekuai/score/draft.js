// An entry while it is being picked.

/** @import { Setup, TableEvent } from "../../../core/types.js" */

/**
 * @typedef {object} Draft
 * @property {"hand" | "abandon" | number} action a number is a 炸弹 of that many cards
 * @property {number | undefined} player who went out, or whose 炸弹
 * @property {(number | undefined)[]} left by seat
 * @property {number | null | undefined} bird null for nobody; undefined until answered
 * @property {string[][]} bonuses by seat
 */

/**
 * @param {Setup} setup
 * @param {TableEvent} [event]
 * @param {number} [player]
 * @returns {Draft}
 */
export function draftOf({ seats }, event, player) {
  const isHand = event?.type === "hand";
  return {
    action: event?.size ?? event?.type ?? "hand",
    player: isHand ? seats[event.cards_left.indexOf(0)] : (event?.player ?? player),
    left: seats.map((_, seat) => event?.cards_left?.[seat] || undefined),
    bird: isHand ? (event.bird ?? null) : undefined,
    bonuses: seats.map((_, seat) => [...(event?.bonuses?.[seat] ?? [])]),
  };
}

/**
 * @param {Setup} setup
 * @param {Draft} draft
 * @returns {TableEvent | null} null until it can be previewed
 */
export function eventOf({ seats, payouts }, { action, player, left, bird, bonuses }) {
  if (action === "abandon") return { type: action };
  if (player === undefined) return null;
  if (action !== "hand") return { type: "bomb", player, size: action };
  const cards_left = seats.map((one, seat) => (one === player ? 0 : left[seat]));
  if (cards_left.includes(undefined)) return null;
  return {
    type: action,
    cards_left,
    ...(payouts.hand.bird && typeof bird === "number" && { bird }),
    ...(bonuses.flat().length > 0 && { bonuses }),
  };
}
