// A deal that goes round the table. The twin of paumajai/games/mahjong/deal.py.
import { checkSeated } from "../../js/sync/scores.js";
import { badgesOf } from "./step.js";

/** @import { Setup, TableEvent } from "../../js/core/types.js" */
/** @typedef {{seat: number, round: number, streak: number, after_north: boolean}} Deal */

const WINDS = 4;

/** @param {Deal} deal @param {Setup} table */
export const dealerOf = (deal, table) => table.seats[deal.seat];

/** @param {Deal} deal @returns {Deal} */
export const stayed = (deal) => ({ ...deal, streak: deal.streak + 1, after_north: false });

/** @param {Deal} deal @returns {Deal} */
export function passed(deal) {
  const seat = (deal.seat + 1) % WINDS;
  const rounds = seat ? deal.round : deal.round + 1;
  return { seat, round: rounds % WINDS, streak: 0, after_north: rounds === WINDS };
}

/** @param {Deal} deal @param {number[]} winners @param {Setup} table */
export const wonBy = (deal, winners, table) =>
  winners.includes(dealerOf(deal, table)) ? stayed(deal) : passed(deal);

/** @param {Deal} deal @param {TableEvent} event @param {Setup} table @returns {Deal} */
export function moved(deal, { player, round }, table) {
  checkSeated(table, player);
  const seat = table.seats.indexOf(player);
  const streak = seat === deal.seat ? deal.streak : 0;
  return { seat, round: round ?? deal.round, streak, after_north: false };
}

/**
 * @param {Setup} table
 * @param {{deal: Deal, last_hand: import("./step.js").LastHand}} state
 * @param {object} [more]
 */
export function dealView(table, { deal, last_hand }, more) {
  const { round, streak: dealer_streak, after_north } = deal;
  return {
    table: { dealer: dealerOf(deal, table), round, dealer_streak, after_north, ...more },
    players: table.players.map((_, player) => {
      const seat = table.seats.indexOf(player);
      const wind = seat < 0 ? null : (seat - deal.seat + WINDS) % WINDS;
      return { wind, ...badgesOf(last_hand, player) };
    }),
  };
}
