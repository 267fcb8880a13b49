/**
 * Who has the marker once an unsent entry is in. The payouts say to whom it goes.
 * @param {import("../../js/core/types.js").View} view
 * @param {unknown} _event
 * @param {import("../../js/entry/pricer.js").Price} price
 */
export function marksAfter({ dealer }, _event, { deal, payments: [first] }) {
  if (!deal) return { dealer };
  return { dealer: deal === "to_winner" ? first.payee : first.payer };
}
