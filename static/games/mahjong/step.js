// What the mahjong games' steps share. The twin of paumajai/games/mahjong.
import { check, checkSeated, others } from "../../js/sync/scores.js";

/** @import { Setup } from "../../js/core/types.js" */
/**
 * @typedef {object} LastHand
 * @property {number[]} winners
 * @property {number | null} discarder
 * @property {Record<number, number>} streaks
 */

/**
 * @param {LastHand} lastHand
 * @param {number[]} winners
 * @param {number | null} [discarder]
 * @returns {LastHand}
 */
export function won({ streaks }, winners, discarder = null) {
  const longer = winners.map((winner) => [winner, (streaks[winner] ?? 0) + 1]);
  return { winners, discarder, streaks: Object.fromEntries(longer) };
}

/** @param {LastHand} lastHand @returns {LastHand} */
export const notWon = ({ streaks }) => ({ winners: [], discarder: null, streaks });

/** @param {LastHand} lastHand @param {number} player */
export const badgesOf = ({ winners, discarder, streaks }, player) => ({
  won_last: winners.includes(player),
  discarded_last: player === discarder,
  streak: streaks[player] ?? 0,
});

/**
 * @param {number[]} winners
 * @param {number} discarder
 * @param {Setup} table
 * @param {boolean} several
 */
export function checkWinners(winners, discarder, table, several) {
  checkSeated(table, discarder, ...winners);
  check(winners.length === 1 || (several && winners.length > 1));
}

/**
 * A share from each other seat, or all of them from a liable player.
 * @param {number} winner
 * @param {number | null | undefined} liable
 * @param {number} share
 * @param {Setup} table
 */
export function selfDraw(winner, liable, share, table) {
  checkSeated(table, winner, ...(typeof liable === "number" ? [liable] : []));
  return others(table, winner).map((one) => ({
    payer: liable ?? one,
    payee: winner,
    amount: share,
  }));
}

/** @param {number} player @param {number} amount @param {Setup} table */
export function falseWin(player, amount, table) {
  checkSeated(table, player);
  return others(table, player).map((payee) => ({ payer: player, payee, amount }));
}
