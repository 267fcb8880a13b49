// Prices any game's entry from the payouts in the host's view. paumajai/games/payouts.py has the
// format. The rules stay on the server: this only looks up, multiplies and adds.
import { MAX_AMOUNT } from "../core/amounts.js";

/** @import { Setup, TableEvent } from "../core/types.js" */
/** @typedef {Record<string, any>} Fields */
/**
 * @typedef {object} Payment
 * @property {number} payer
 * @property {number} payee
 * @property {number} amount
 * @property {boolean} doubled
 * @property {Fields} pay the part of the payout that asked for it
 * @property {any} value what was looked up
 */
/**
 * @typedef {object} Price
 * @property {number[]} deltas by player
 * @property {boolean} endsHand
 * @property {string} [deal]
 * @property {Payment[]} payments
 */

/** @param {any} value */
const isAbsent = (value) => value === undefined || value === null || value === false;
/** @param {unknown[]} items */
const areDistinct = (items) => new Set(items).size === items.length;

/**
 * How the table pays this entry, if it has such an entry.
 * @param {Setup} setup
 * @param {TableEvent} event
 * @returns {Fields | undefined}
 */
export function payoutOf({ payouts }, event) {
  return payouts?.[event.type]?.find?.(
    (/** @type {Fields} */ { when = {}, most = {} }) =>
      Object.keys(when).every((field) =>
        when[field] === null ? isAbsent(event[field]) : event[field] === when[field],
      ) &&
      Object.keys(most).every((field) => !((event[field]?.length ?? event[field]) > most[field])),
  );
}

/**
 * @param {Fields} share
 * @param {Fields} fields
 * @returns {number} NaN if the table does not allow it
 */
export function shareOf({ fixed = 0, per = {}, by, table, times = {}, cap = Infinity }, fields) {
  let amount = fixed;
  for (const field in per) amount += per[field] * (fields[field] ?? 0);
  if (by)
    amount += table[table.length ? Math.min(fields[by], table.length - 1) : fields[by]] ?? NaN;
  let factor = 1;
  for (const field in times) {
    const chosen = fields[field] ?? [];
    for (const index of chosen) factor *= areDistinct(chosen) ? times[field][index] : NaN;
  }
  amount = Math.min(amount * factor, cap);
  return factor > 1 && amount > MAX_AMOUNT ? NaN : amount;
}

/**
 * The fields of each time that a part of a payout is paid.
 * @param {number[]} seats
 * @param {Fields} pay
 * @param {Fields} fields
 * @returns {Fields[] | undefined}
 */
function occasions(seats, { each, each_seat, payee }, fields) {
  if (each) {
    /** @type {Fields[]} */
    const items = fields[each] ?? [];
    const fit = items.length > 0 && areDistinct(items.map((item) => item[payee]));
    return fit ? items.map((item) => ({ ...fields, ...item })) : undefined;
  }
  if (!each_seat) return [fields];
  const bySeat = fields[each_seat] ?? seats.map(() => []);
  if (bySeat.length !== seats.length) return;
  const values = seats.map((_, index) => [bySeat[index]].flat());
  if (!values.every(areDistinct)) return;
  return seats.flatMap((seat, index) => values[index].map((value) => ({ ...fields, seat, value })));
}

/**
 * @param {Setup} setup
 * @param {TableEvent} event
 * @returns {Price | null} null if the table does not allow it, or it is no scoring entry
 */
export function price(setup, event) {
  const payout = payoutOf(setup, event);
  if (!payout) return null;
  const { seats, players } = setup;
  const present = payout.anyone ? [...players.keys()] : seats;
  const all = { ...event };
  for (const [field, list] of Object.entries(payout.zero_at ?? {})) {
    const found = seats.filter((_, seat) => event[list]?.[seat] === 0);
    all[field] = found.length === 1 ? found[0] : null;
  }

  /** @type {Payment[]} */
  const payments = [];
  const deltas = players.map(() => 0);
  for (const pay of payout.pays ?? []) {
    const { share, count = 1 } = pay;
    const times = occasions(seats, pay, all);
    if (!times) return null;
    for (const fields of times) {
      const roles = [pay.payer, pay.payee];
      const [payers, payees] = roles.map((role) => (role === "*" ? seats : [fields[role]].flat()));
      const doubler = fields[share.doubled_by];
      const each = (shareOf(share, fields) * count) / (pay.halved ? 2 : 1);
      const named =
        roles.includes("*") || pay.each_seat ? [payers, payees] : [[...payers, ...payees]];
      const allowed =
        each >= 0 &&
        payers.length * payees.length > 0 &&
        named.every((list) => areDistinct(list) && list.every((one) => present.includes(one))) &&
        (isAbsent(doubler) || seats.includes(doubler));
      if (!allowed) return null;
      for (const payer of payers) {
        for (const payee of payees.filter((one) => one !== payer)) {
          const doubled = doubler === payer || doubler === payee;
          const amount = doubled ? 2 * each : each;
          payments.push({ payer, payee, amount, doubled, pay, value: fields[share.by] });
          deltas[payer] -= amount;
          deltas[payee] += amount;
        }
      }
    }
  }
  return { deltas, endsHand: Boolean(payout.ends_hand), deal: payout.deal, payments };
}
