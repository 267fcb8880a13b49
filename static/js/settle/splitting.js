// The four ways to share an expense. The server gets weights, or the word `winners`.
import { parseAmount, points } from "../core/amounts.js";
import { t } from "../core/words.js";

/** @import { Share } from "./types.js" */
/** @typedef {"equally" | "weights" | "amounts" | "winners"} Way */

export const WHOLE_POINT = 100;

/**
 * @typedef {object} Sharing
 * @property {Way} way
 * @property {number[]} ticked who shares equally
 * @property {string[]} weights as typed, by player
 * @property {string[]} amounts as typed, by player
 * @property {number} unit what the parts are rounded to, if the amount allows it
 */

/**
 * The preview of ledger/expenses.py's split. Amount times weight can pass 2^53.
 * @param {number} amount
 * @param {number[]} weights
 */
export function split(amount, weights, unit = 1) {
  const units = amount / unit;
  const whole = weights.reduce((sum, weight) => sum + BigInt(weight), 0n);
  const products = weights.map((weight) => BigInt(units) * BigInt(weight));
  const parts = products.map((product) => Number(product / whole));
  const left = units - parts.reduce((sum, part) => sum + part, 0);
  const byRemainder = [...parts.keys()].sort((a, b) =>
    Number((products[b] % whole) - (products[a] % whole)),
  );
  for (const index of byRemainder.slice(0, left)) parts[index] += 1;
  return parts.map((part) => part * unit);
}

/** @param {number[]} weights by player; one with none above 0 has no share */
const asShares = (weights) =>
  weights.flatMap((weight, player) => (weight > 0 ? [{ player, weight }] : []));

/**
 * Who would pay for 「贏家請」 if the night ended now.
 * @param {{total: number, played: boolean}[]} players
 */
export function winners(players) {
  const ahead = asShares(players.map(({ total }) => total));
  return ahead.length ? ahead : asShares(players.map(({ played }) => Number(played)));
}

/** @type {(a: number, b: number) => number} */
const commonDivisor = (a, b) => (b ? commonDivisor(b, a % b) : a);

/**
 * @param {number[]} ticked
 * @returns {Sharing}
 */
export const equally = (ticked) => ({
  way: "equally",
  ticked,
  weights: [],
  amounts: [],
  unit: WHOLE_POINT,
});

/**
 * How an expense that stands was shared, as the form shows it.
 * @param {{shares: Share[] | "winners", amount: number, unit: number}} expense
 * @returns {Sharing}
 */
export function sharingOf({ shares, amount, unit }) {
  if (shares === "winners") return { ...equally([]), way: "winners", unit };
  const all = shares.map(({ weight }) => weight);
  const ticked = shares.map(({ player }) => player);
  const weights = Array.from(
    { length: Math.max(...ticked) + 1 },
    (_, player) => all[ticked.indexOf(player)] ?? 0,
  );
  const divisor = all.reduce(commonDivisor);
  /** @type {Way} */
  let way = "weights";
  if (all.every((weight) => weight === divisor)) way = "equally";
  else if (all.reduce((sum, weight) => sum + weight) === amount) way = "amounts";
  return {
    way,
    ticked,
    weights: weights.map((weight) => (weight ? `${weight / divisor}` : "")),
    amounts: weights.map((weight) => (weight && way === "amounts" ? points(weight) : "")),
    unit,
  };
}

/**
 * Exact amounts are never rounded, and neither is a total with cents.
 * @param {Sharing} sharing
 * @param {number} amount
 * @param {Share[]} shares
 */
export function unitOf({ way, unit }, amount, shares) {
  const exact = way === "amounts" ? shares.map(({ weight }) => weight) : [];
  return [amount, ...exact].some((figure) => figure % unit) ? 1 : unit;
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
 * @param {{total: number, played: boolean}[]} players
 * @returns {{shares: Share[], error?: string, player?: number}} `player` is whose box is wrong
 */
export function sharesOf({ way, ticked, weights, amounts }, amount, players) {
  if (way === "winners") return { shares: winners(players) };
  let figures = players.map((_, player) => Number(ticked.includes(player)));
  if (way !== "equally") {
    const read = (way === "weights" ? weights : amounts).map((typed) => {
      if (!typed.trim()) return { amount: 0, error: undefined };
      return way === "weights" ? readWeight(typed) : parseAmount(typed);
    });
    const player = read.findIndex(({ error }) => error);
    if (player >= 0) return { shares: [], error: read[player].error, player };
    figures = read.map((each) => each.amount ?? 0);
  }
  const shares = asShares(figures);
  if (!shares.length) return { shares, error: t("Choose who shares it.") };
  const over = shares.reduce((sum, { weight }) => sum + weight, -(amount ?? 0));
  if (way !== "amounts" || amount === undefined || !over) return { shares };
  const gap = { amount: points(Math.abs(over)) };
  const error =
    over > 0 ? t("The parts are {amount} too much.", gap) : t("{amount} is not shared yet.", gap);
  return { shares: [], error };
}
