// What a hand pays. The twin of step.py.
import { check, checkSeated, checkShare, net, others } from "../../js/sync/scores.js";

/** @import { Setup, TableEvent } from "../../js/core/types.js" */
/** @typedef {{from: number, times: number}} Tier */

export const rulesFitAnySeats = true;

/** @param {Setup} table */
export const mostCards = ({ seats }) => (seats.length === 3 ? 18 : 13);

/**
 * That of the highest tier that so many cards reach.
 * @param {Setup} table
 * @param {number} cards
 * @returns {number}
 */
export const timesAt = ({ rules }, cards) =>
  rules.tiers.filter((/** @type {Tier} */ tier) => cards >= tier.from).at(-1)?.times ?? 1;

/** @param {Setup} table @param {TableEvent} hand */
export const winnerOf = ({ seats }, hand) => seats[hand.cards_left.indexOf(0)];

/** @type {import("../../js/sync/types.js").Game["step"]} */
export function step(table, state, hand) {
  const { rules, seats } = table;
  /** @type {number[]} */
  const left = hand.cards_left;
  const liable = hand.liable ?? null;
  const winner = winnerOf(table, hand);
  check(left.length === seats.length && left.filter((cards) => cards === 0).length === 1);
  check(Math.max(...left) <= mostCards(table));
  if (liable !== null) checkSeated(table, liable, winner);

  const own = left.map((cards) => cards * timesAt(table, cards) * rules.stake);
  const all = own.reduce((sum, amount) => sum + amount);
  /** @param {number} player */
  function penalty(player) {
    if (liable === null) return own[seats.indexOf(player)];
    return player === liable ? all : 0;
  }
  checkShare(Math.max(...seats.map(penalty)));
  const payments = seats
    .flatMap((payer) =>
      others(table, payer).map((payee) => ({
        payer,
        payee,
        amount: penalty(payer) - penalty(payee),
      })),
    )
    .filter(({ payee, amount }) => amount > 0 && (rules.pays === "pairs" || payee === winner));
  return [state, { deltas: net(payments, table), endsHand: true }];
}
