// 其他加減 in words. A test holds these to games/adjustments.py.
import { points } from "../core/amounts.js";
import { listed, t } from "../core/words.js";

/** @import { Setup, TableEvent } from "../core/types.js" */

/**
 * @param {Setup} setup
 * @param {TableEvent} event
 */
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

/**
 * What the voice says, which is always Cantonese.
 * @param {Setup} setup
 * @param {TableEvent} event
 * @param {(player: number) => string} [who] a player's name as it is spoken
 */
export function callAdjustment(setup, event, who = (player) => setup.players[player].name) {
  const [payers, payees] = [event.payers, event.payees].map((side) => side.map(who).join("、"));
  const each = event.payers.length + event.payees.length > 2 ? "每人" : "";
  const amount = points(event.amount).replaceAll(",", "");
  return `${event.label || "其他加減"}，${payers}畀${payees}${each}${amount}分`;
}
