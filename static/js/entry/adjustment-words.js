// 其他加減 for the voice.
import { points } from "../core/amounts.js";

/** @import { Setup, TableEvent } from "../core/types.js" */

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
