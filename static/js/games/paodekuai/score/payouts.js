// Sums the pairwise payouts that the server worked out. The rules themselves stay there.
import { netOf } from "../itemised.js";

/** @import { Setup, TableEvent } from "../../../core/types.js" */
/** @import { Item } from "../itemised.js" */

/**
 * @param {Setup} setup
 * @param {number} player
 * @returns {number[]} how many cards a 炸弹 may have
 */
export function bombSizes({ payouts }, player) {
  const keys = Object.keys(payouts).filter((key) => key.startsWith(`bomb/${player}/`));
  return keys.map((key) => Number(key.split("/")[2]));
}

/**
 * Every payment of a hand's end, or null if the payouts have no such ending.
 * @param {Setup} setup
 * @param {TableEvent} event
 * @returns {Item[] | null}
 */
export function handItems({ seats, payouts }, event) {
  /** @type {number[]} */
  const left = event.cards_left;
  /** @type {string[][]} */
  const held = event.bonuses ?? seats.map(() => []);
  const { cards, bonuses } = payouts.hand;
  const [winner, bird] = [left.indexOf(0), seats.indexOf(event.bird)];
  const fits =
    [left, held].every((bySeat) => bySeat.length === seats.length) &&
    left.filter((count) => count === 0).length === 1 &&
    left.every((count) => cards[count]) &&
    held.flat().every((bonus) => bonuses[bonus]) &&
    (bird >= 0 || typeof event.bird !== "number");
  if (!fits) return null;

  /**
   * @param {number} from
   * @param {number} to
   * @param {{reason: string, term?: string, amount: number, with_bird: number}} row
   */
  function item(from, to, { reason, term, amount: plain, with_bird }) {
    const amount = bird === from || bird === to ? with_bird : plain;
    return from === to ? [] : [{ reason, term, from, to, amount, doubled: amount !== plain }];
  }
  return [
    ...left.flatMap((count, seat) => item(seat, winner, cards[count])),
    ...held.flatMap((names, holder) =>
      names.flatMap((reason) =>
        seats.flatMap((_, payer) => item(payer, holder, { reason, ...bonuses[reason] })),
      ),
    ),
  ];
}

/** @type {import("../../../sync/types.js").Parts["price"]} */
export function price(setup, event) {
  const { type, player, size } = event;
  const row = setup.payouts?.[type === "bomb" ? `bomb/${player}/${size}` : type];
  const items = row && type === "hand" ? handItems(setup, event) : [];
  if (!row || !items) return null;
  const deltas = setup.players.map(
    (_, one) => row.fixed?.[one] ?? netOf(items, setup.seats.indexOf(one)),
  );
  return { deltas, endsHand: Boolean(row.ends_hand) };
}
