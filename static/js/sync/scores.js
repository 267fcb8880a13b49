// What every game's step is written with. Most have a twin in paumajai/ledger.
import { MAX_AMOUNT, points } from "../core/amounts.js";
import { ApiError } from "../core/api.js";
import { t } from "../core/words.js";

/** @import { Setup } from "../core/types.js" */
/** @typedef {{payer: number, payee: number, amount: number}} Payment */

/** @type {import("./types.js").Score} */
export const NO_SCORE = { deltas: [] };

/** @param {string} message @param {string} [field] */
export const refusal = (message, field) =>
  new ApiError(409, { code: "refused_here", message, field });

/**
 * Refuses here what the server would, since its refusal halts every entry queued behind.
 * @param {unknown} condition
 * @param {string} [message] for what a sheet lets someone pick
 * @returns {asserts condition}
 */
export function check(condition, message) {
  if (!condition) throw refusal(message ?? t("The table's settings no longer allow this entry."));
}

/** @param {Setup} table @param {number[]} players each once, and each with a seat */
export function checkSeated(table, ...players) {
  check(areDistinct(players) && players.every((player) => table.seats.includes(player)));
}

/** @param {number} share what a stake has been multiplied to */
export function checkShare(share) {
  const limit = points(MAX_AMOUNT);
  check(share <= MAX_AMOUNT, t("A share can be at most {limit} points.", { limit }));
}

/** @param {unknown[]} items */
export const areDistinct = (items) => new Set(items).size === items.length;

/** @param {Setup} table @param {number} player */
export const others = ({ seats }, player) => seats.filter((other) => other !== player);

/**
 * What each player gains.
 * @param {Payment[]} payments
 * @param {Setup} table
 */
export function net(payments, { players }) {
  const deltas = players.map(() => 0);
  for (const { payer, payee, amount } of payments) {
    deltas[payer] -= amount;
    deltas[payee] += amount;
  }
  return deltas;
}
