// The four ways to share an expense. The server only ever gets weights.
import { parseAmount, points } from "../core/amounts.js";
import { t } from "../core/words.js";

/** @import { Share } from "./types.js" */
/** @typedef {"equally" | "weights" | "amounts" | "winners"} Way */

/**
 * @typedef {object} Sharing
 * @property {Way} way
 * @property {number[]} ticked who shares equally
 * @property {string[]} weights as typed, by player
 * @property {string[]} amounts as typed, by player
 */

/**
 * The preview of ledger/expenses.py's split. Amount times weight can pass 2^53.
 * @param {number} amount
 * @param {number[]} weights
 */
export function split(amount, weights) {
  const whole = weights.reduce((sum, weight) => sum + BigInt(weight), 0n);
  const products = weights.map((weight) => BigInt(amount) * BigInt(weight));
  const parts = products.map((product) => Number(product / whole));
  const left = amount - parts.reduce((sum, part) => sum + part, 0);
  const byRemainder = [...parts.keys()].sort((a, b) =>
    Number((products[b] % whole) - (products[a] % whole)),
  );
  for (const index of byRemainder.slice(0, left)) parts[index] += 1;
  return parts;
}

/** @param {number[]} weights by player; one with none above 0 has no share */
const asShares = (weights) =>
  weights.flatMap((weight, player) => (weight > 0 ? [{ player, weight }] : []));

/** @type {(a: number, b: number) => number} */
const commonDivisor = (a, b) => (b ? commonDivisor(b, a % b) : a);

/**
 * How an expense that stands was shared, as the form shows it.
 * @param {Share[]} shares
 * @param {number} amount
 * @param {number[]} totals
 * @returns {Sharing}
 */
export function sharingOf(shares, amount, totals) {
  const all = shares.map(({ weight }) => weight);
  const weights = totals.map((_, index) => shares.find((by) => by.player === index)?.weight ?? 0);
  const divisor = all.reduce(commonDivisor);
  /** @type {Way} */
  let way = "weights";
  if (weights.every((weight, player) => weight === Math.max(totals[player], 0))) way = "winners";
  else if (all.every((weight) => weight === divisor)) way = "equally";
  else if (all.reduce((sum, weight) => sum + weight) === amount) way = "amounts";
  return {
    way,
    ticked: shares.map(({ player }) => player),
    weights: weights.map((weight) => (weight ? `${weight / divisor}` : "")),
    amounts: weights.map((weight) => (weight && way === "amounts" ? points(weight) : "")),
  };
}

/** @param {string} typed */
function readWeight(typed) {
  const digits = typed
    .normalize("NFKC")
    .trim()
    .replace(/\s*份$/, "");
  return /^\d{1,15}$/.test(digits)
    ? { amount: Number(digits) }
    : { error: t("Use a whole number, such as 1 or 2.") };
}

/**
 * @param {Sharing} sharing
 * @param {number | undefined} amount
 * @param {number[]} totals
 * @returns {{shares: Share[], error?: string, player?: number}} `player` is whose box is wrong
 */
export function sharesOf({ way, ticked, weights, amounts }, amount, totals) {
  let figures = totals;
  if (way === "equally") figures = totals.map((_, player) => Number(ticked.includes(player)));
  else if (way !== "winners") {
    const read = (way === "weights" ? weights : amounts).map((typed) => {
      if (!typed.trim()) return { amount: 0, error: undefined };
      return way === "weights" ? readWeight(typed) : parseAmount(typed);
    });
    const player = read.findIndex(({ error }) => error);
    if (player >= 0) return { shares: [], error: read[player].error, player };
    figures = read.map((each) => each.amount ?? 0);
  }
  const shares = asShares(figures);
  if (!shares.length) {
    const error = way === "winners" ? t("Nobody is winning yet.") : t("Choose who shares it.");
    return { shares, error };
  }
  const over = shares.reduce((sum, { weight }) => sum + weight, -(amount ?? 0));
  if (way !== "amounts" || amount === undefined || !over) return { shares };
  const gap = { amount: points(Math.abs(over)) };
  const error =
    over > 0 ? t("The parts are {amount} too much.", gap) : t("{amount} is not shared yet.", gap);
  return { shares: [], error };
}
