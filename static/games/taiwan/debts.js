// 拉: the open debts, and what the next win does to each. The twin of debts.py.
import { MAX_AMOUNT } from "../../js/core/amounts.js";

/** @import { Payment } from "../../js/sync/scores.js" */
/** @typedef {{debtor: number, creditor: number, amount: number, count: number}} Debt */

/** @param {number} amount @param {number} unit */
export const halfUp = (amount, unit) => Math.ceil(amount / (2 * unit)) * unit;

/** @param {number} amount @param {number} unit */
const halfDown = (amount, unit) => Math.floor(amount / (2 * unit)) * unit;

/**
 * @param {Debt[]} debts
 * @param {Payment[]} win
 * @param {number} unit
 */
export function afterWin(debts, win, unit) {
  /** @type {Debt[]} */
  const opened = win.map(({ payer, payee, amount }) => {
    return { debtor: payer, creditor: payee, amount, count: 1 };
  });
  /** @param {number} from @param {number} to */
  const pays = (from, to) => opened.find((one) => one.debtor === from && one.creditor === to);
  const kept = [...opened];
  const payments = [];
  const remarks = [];
  for (const debt of debts) {
    const { debtor, creditor, amount, count } = debt;
    const again = pays(debtor, creditor);
    if (again) {
      const half = amount < MAX_AMOUNT ? halfUp(amount, unit) : 0;
      Object.assign(again, { amount: amount + half + again.amount, count: count + 1 });
      payments.push({ payer: debtor, payee: creditor, amount: half });
      remarks.push({ kind: "pull", debtor, amount: half, count: count + 1 });
    } else if (win.some(({ payee }) => payee === creditor)) {
      kept.push(debt);
    } else if (pays(creditor, debtor)) {
      const forgiven = amount - halfDown(amount, unit);
      payments.push({ payer: creditor, payee: debtor, amount: forgiven });
      remarks.push({ kind: "kick", debtor, amount: forgiven });
    }
  }
  kept.sort((one, other) => one.debtor - other.debtor || one.creditor - other.creditor);
  return { debts: kept, payments, remarks };
}
