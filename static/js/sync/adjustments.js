// 其他加減, which every score table has. The twin of paumajai/games/adjustments.py.
import { points } from "../core/amounts.js";
import { listed, t } from "../core/words.js";
import { areDistinct, check, net } from "./scores.js";

/** @import { Setup, TableEvent } from "../core/types.js" */

const LONGEST_LABEL = 40;

/** @param {Setup} table @param {TableEvent} event */
export function scoreAdjustment(table, { label = "", payers, payees, amount }) {
  const { Segmenter } = /** @type {any} */ (Intl);
  const characters = [...(Segmenter ? new Segmenter().segment(label) : label)];
  check(characters.length <= LONGEST_LABEL, t("That label is too long."));
  const everyone = [...payers, ...payees];
  check(payers.length && payees.length && areDistinct(everyone));
  check(everyone.every((player) => table.players[player]));
  const payments = payers.flatMap((/** @type {number} */ payer) =>
    payees.map((/** @type {number} */ payee) => ({ payer, payee, amount })),
  );
  return { deltas: net(payments, table) };
}

/** @param {Setup} table @param {TableEvent} event */
export function describeAdjustment({ players }, { label, payers, payees, amount }) {
  const names = (/** @type {number[]} */ side) => listed(side.map((one) => players[one].name));
  const values = {
    label: label || t("Adjustment"),
    payers: names(payers),
    payees: names(payees),
    amount: points(amount),
  };
  return payers.length + payees.length === 2
    ? t("{label}: {payers} to {payees}, {amount}", values)
    : t("{label}: {payers} to {payees}, {amount} each", values);
}
