// Looks entries up in the payouts that the server worked out. The rules themselves stay there.

/** @import { Setup, TableEvent } from "../../core/types.js" */

/**
 * @param {Setup} setup
 * @param {TableEvent} event
 * @returns {{fixed?: number[], each?: number[], ends_hand?: true} | undefined}
 */
export function payout(setup, event) {
  const { type, winner, payer, winners, discarder, player, kind, target } = event;
  /** @type {Record<string, unknown[]>} */
  const keys = {
    self_draw: [winner, payer],
    discard_win: [[...(winners ?? [])].sort((one, other) => one - other).join("+"), discarder],
    kong: [player, kind, discarder],
    draw: [],
    chase: [player, kind, target],
    false_win: [player],
  };
  return keys[type] && setup.payouts?.[[type, ...keys[type]].join("/")];
}

/**
 * @param {Setup} setup
 * @param {TableEvent} event
 */
export function price(setup, event) {
  const row = payout(setup, event);
  if (!row || event.horses > setup.rules.max_horses) return null;
  const quantity = event.horses ?? event.amount ?? 0;
  const deltas = setup.players.map(
    (_, player) => (row.fixed?.[player] ?? 0) + (row.each?.[player] ?? 0) * quantity,
  );
  return { deltas, endsHand: Boolean(row.ends_hand) };
}
