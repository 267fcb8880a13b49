// An entry while it is being picked.

/** @import { Setup, TableEvent } from "../../../js/core/types.js" */

/**
 * @typedef {object} Draft
 * @property {string} action `hand`, `abandon`, or a 炸弹 with its size, such as `bomb3`
 * @property {number | null} player who went out, or whose 炸弹
 * @property {(number | undefined)[]} left by seat
 * @property {number | null | undefined} bird null for nobody; undefined until answered
 * @property {string[][]} bonuses by seat
 * @property {number | undefined} holder the seat whose 名堂 are on show
 * @property {boolean} asksBonuses
 */

/**
 * @param {Setup} setup
 * @param {TableEvent} [event]
 * @param {number} [player]
 * @returns {Draft}
 */
export function draftOf({ seats }, event, player) {
  const isHand = event?.type === "hand";
  const bonuses = seats.map((_, seat) => [...(event?.bonuses?.[seat] ?? [])]);
  const holder = bonuses.findIndex((held) => held.length);
  return {
    action: `${event?.type ?? "hand"}${event?.size ?? ""}`,
    player: isHand ? seats[event.cards_left.indexOf(0)] : (event?.player ?? player ?? null),
    left: seats.map((_, seat) => event?.cards_left?.[seat] || undefined),
    bird: isHand ? (event.bird ?? null) : undefined,
    bonuses,
    holder: holder < 0 ? undefined : holder,
    asksBonuses: holder >= 0,
  };
}

/**
 * @param {Setup} setup
 * @param {Draft} draft
 * @returns {TableEvent | null} null until it can be previewed
 */
export function eventOf(setup, { action, player, left, bird, bonuses }) {
  if (action === "abandon") return { type: action };
  if (player === null) return null;
  if (action !== "hand") return { type: "bomb", player, size: Number(action.at(-1)) };
  const cards_left = setup.seats.map((one, seat) => (one === player ? 0 : left[seat]));
  if (cards_left.includes(undefined)) return null;
  return {
    type: action,
    cards_left,
    ...(setup.rules.bird && typeof bird === "number" && { bird }),
    ...(bonuses.flat().length > 0 && { bonuses }),
  };
}
