// What each event pays, and where the dealer marker goes. The twin of step.py and scoring.py.
import {
  areDistinct,
  check,
  checkSeated,
  checkShare,
  NO_SCORE,
  net,
  others,
} from "../../js/sync/scores.js";
import { badgesOf, checkWinners, falseWin, notWon, selfDraw, won } from "../mahjong/step.js";

/** @import { Setup, TableEvent } from "../../js/core/types.js" */
/** @import { Game } from "../../js/sync/types.js" */
/** @typedef {Setup["rules"]} Rules */

export const commands = ["dealer"];
export const rulesFitAnySeats = true;

/** @type {Game["step"]} */
export function step(table, state, event) {
  const { dealer, last_hand } = state;
  /** @param {import("../../js/sync/scores.js").Payment[]} payments */
  const ending = (payments) => ({ deltas: net(payments, table), endsHand: true });
  switch (event.type) {
    case "self_draw": {
      const payments = selfDraw(event.winner, event.payer, share(event, table.rules), table);
      return [
        { dealer: event.winner, last_hand: won(last_hand, [event.winner]) },
        ending(payments),
      ];
    }
    case "discard_win": {
      const { winners, discarder } = event;
      const next = winners.length === 1 ? winners[0] : discarder;
      const after = { dealer: next, last_hand: won(last_hand, winners, discarder) };
      return [after, ending(discardWin(event, table))];
    }
    case "kong":
      return [state, { deltas: net(kong(event, table), table) }];
    case "chase":
      return [state, { deltas: net(chase(event, table), table) }];
    case "false_win": {
      const payments = falseWin(event.player, event.amount ?? table.rules.win, table);
      return [{ dealer, last_hand: notWon(last_hand) }, ending(payments)];
    }
    case "dealer":
      checkSeated(table, event.player);
      return [{ dealer: event.player, last_hand }, NO_SCORE];
    default:
      return [{ dealer, last_hand: notWon(last_hand) }, ending([])];
  }
}

/**
 * The marker goes with its holder, and stays with the seat if they leave.
 * @type {NonNullable<Game["carryOver"]>}
 */
export function carryOver(state, before, { seats }) {
  if (seats.includes(state.dealer)) return state;
  return { ...state, dealer: seats[before.seats.indexOf(state.dealer) % seats.length] };
}

/** @type {NonNullable<Game["view"]>} */
export const view = ({ players }, { dealer, last_hand }) => ({
  table: { dealer },
  players: players.map((_, player) => badgesOf(last_hand, player)),
});

/** @param {TableEvent} win @param {Rules} rules */
export function share(win, rules) {
  const { horses = 0, multipliers = [] } = win;
  check(horses <= rules.max_horses && areDistinct(multipliers));
  check(multipliers.every((/** @type {number} */ index) => rules.multipliers[index]));
  const amount = uncappedShare(win, rules);
  if (rules.cap !== null) return Math.min(amount, rules.cap);
  if (multipliers.length) checkShare(amount);
  return amount;
}

/** @param {TableEvent} win @param {Rules} rules */
export function uncappedShare({ horses = 0, multipliers = [] }, rules) {
  let amount = rules.win + rules.horse * horses;
  for (const index of multipliers) amount *= rules.multipliers[index].times;
  return amount;
}

/** @param {TableEvent} event @param {Setup} table */
function discardWin(event, table) {
  const { rules, seats } = table;
  const { winners, discarder: payer } = event;
  checkWinners(winners, payer, table, rules.multi_win);
  check(!event.horses || rules.horses_on_discard);
  const amount = (rules.discarder_pays_all ? seats.length - 1 : 1) * share(event, rules);
  return winners.map((/** @type {number} */ payee) => ({ payer, payee, amount }));
}

/** @param {TableEvent} event @param {Setup} table */
function kong({ player, kind, discarder = null }, table) {
  check(kind && (kind === "exposed") === (discarder !== null));
  const payers = discarder === null ? others(table, player) : [discarder];
  checkSeated(table, player, ...payers);
  const amount = table.rules.kong_shares[kind] * table.rules.kong;
  return payers.map((payer) => ({ payer, payee: player, amount }));
}

/** @param {TableEvent} event @param {Setup} table */
function chase({ player, kind, target = null, amount }, table) {
  check(table.rules.chase);
  const targets = target === null ? others(table, player) : [target];
  checkSeated(table, player, ...targets);
  return kind === "chase" || kind === "landlord"
    ? targets.map((payer) => ({ payer, payee: player, amount }))
    : targets.map((payee) => ({ payer: player, payee, amount }));
}
