// An entry while it is being picked, and its way to and from an event.
import { parseAmount, points } from "../../js/core/amounts.js";
import { halfUp } from "./debts.js";
import { canCut } from "./seats.js";
import { winsOf } from "./step.js";

/** @import { Setup, TableEvent } from "../../js/core/types.js" */
/** @import { Draft } from "../../js/entry/types.js" */
/** @import { Debt } from "./debts.js" */

/**
 * Besides `action` and `player`, a draft has:
 * - `other`: the discarder, or the winner for a self-draw; and `alsoWon`
 * - `faan`, and `otherFaan` by winner: a number as it was entered before, or the digits being typed
 * - `kind` of instant payment, and an amount as typed under each kind's name
 * - `amount` of a false win, `creditor` of a cut, and `round`
 *
 * @param {Setup & {round?: number}} setup
 * @param {TableEvent} [event]
 * @param {number} [player]
 * @returns {Draft}
 */
export function draftOf({ rules, round }, event = { type: "discard_win" }, player = undefined) {
  const [first, ...rest] = winsOf(event);
  const base = points(rules.base);
  return {
    action: ["self_draw", "discard_win"].includes(event.type) ? "win" : event.type,
    player: first?.winner ?? event.player ?? event.debtor ?? player ?? null,
    other: event.discarder ?? event.winner ?? null,
    alsoWon: rest.map(({ winner }) => winner),
    faan: first?.faan ?? "",
    otherFaan: Object.fromEntries(rest.map(({ winner, faan }) => [winner, faan])),
    kind: event.kind,
    concealed_kong: base,
    flower_set: base,
    mixed_flowers: points(halfUp(rules.base, rules.unit)),
    triple_dice: base,
    followed: base,
    ...(event.kind && { [event.kind]: points(event.amount) }),
    amount: event.type === "false_win" ? points(event.amount) : "",
    creditor: event.creditor,
    round: round ?? 0,
  };
}

/** @param {Draft} draft @param {number | null} winner @returns {number | string} */
export const faanOf = ({ player, faan, otherFaan }, winner) =>
  winner === player ? faan : (otherFaan[Number(winner)] ?? "");

/** @param {Setup} setup @param {number | null} player @returns {Debt[]} */
export const cuttableDebts = ({ state }, player) =>
  state.debts.filter((/** @type {Debt} */ debt) => debt.debtor === player && canCut(debt));

/** The only debt that can be cut needs no choosing. @param {Setup} setup @param {Draft} draft */
export function creditorOf(setup, { player, creditor }) {
  const creditors = cuttableDebts(setup, player).map((debt) => debt.creditor);
  return creditors.length === 1 ? creditors[0] : creditor;
}

/** @param {Draft} draft @returns {TableEvent | null} */
function winOf(draft) {
  const { player, other, alsoWon } = draft;
  const winners = [player, ...alsoWon];
  if (other === null || winners.some((winner) => faanOf(draft, winner) === "")) return null;
  const wins = winners.map((winner) => ({ winner, faan: Number(faanOf(draft, winner)) }));
  if (other === player) return { type: "self_draw", ...wins[0] };
  return { type: "discard_win", discarder: other, wins };
}

/** @param {Setup} setup @param {Draft} draft @returns {TableEvent | null} */
export function eventOf(setup, draft) {
  const { action: type, player, kind, round } = draft;
  const { amount, error } = parseAmount(draft[type === "instant" ? kind : "amount"] ?? "");
  switch (type) {
    case "win":
      return winOf(draft);
    case "instant":
      return error ? null : { type, player, kind, amount };
    case "false_win":
      return error ? null : { type, player, amount };
    case "cut":
      return { type, debtor: player, creditor: creditorOf(setup, draft) };
    case "dealer":
      return { type, player, round };
    default:
      return { type };
  }
}
