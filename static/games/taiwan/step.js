// What each event pays, given the deal and the debts. The twin of step.py.
import { t } from "../../js/core/words.js";
import { check, checkSeated, checkShare, NO_SCORE, net, others } from "../../js/sync/scores.js";
import { dealerOf, dealView, moved, stayed, wonBy } from "../mahjong/deal.js";
import { checkWinners, falseWin, notWon, won } from "../mahjong/step.js";
import { afterWin } from "./debts.js";
import { canCut } from "./seats.js";

/** @import { Setup, TableEvent } from "../../js/core/types.js" */
/** @import { Game } from "../../js/sync/types.js" */
/** @import { Debt } from "./debts.js" */
/** @typedef {{winner: number, faan: number}} Win */

export const commands = ["dealer"];

/** @param {TableEvent} event @returns {Win[]} */
export const winsOf = ({ wins, winner, faan }) => wins ?? (faan >= 0 ? [{ winner, faan }] : []);

/** @type {Game["step"]} */
export function step(table, state, event) {
  const { deal, last_hand, debts } = state;
  const nobodyPays = net([], table);
  switch (event.type) {
    case "self_draw":
      checkSeated(table, event.winner);
      return win(table, state, event);
    case "discard_win": {
      const winners = winsOf(event).map(({ winner }) => winner);
      checkWinners(winners, event.discarder, table, true);
      return win(table, state, event);
    }
    case "draw": {
      const after = { deal: stayed(deal), last_hand: notWon(last_hand), debts };
      return [after, { deltas: nobodyPays, endsHand: true }];
    }
    case "false_win": {
      const deltas = net(falseWin(event.player, event.amount, table), table);
      const after = { deal: { ...deal, after_north: false }, last_hand: notWon(last_hand), debts };
      return [after, { deltas, endsHand: true }];
    }
    case "instant":
      return [state, { deltas: net(instant(event, table), table) }];
    case "cut": {
      checkSeated(table, event.debtor, event.creditor);
      const cut = cuttable(debts, event);
      const left = debts.filter((/** @type {Debt} */ debt) => debt !== cut);
      const remarks = cut ? [] : [{ kind: "nothing_to_cut" }];
      return [
        { ...state, debts: left },
        { deltas: nobodyPays, remarks },
      ];
    }
    default:
      return [{ ...state, deal: moved(deal, event, table) }, NO_SCORE];
  }
}

/** @type {NonNullable<Game["checkNew"]>} */
export function checkNew(_table, { debts }, event) {
  check(event.type !== "cut" || cuttable(debts, event), t("There is no debt to cut."));
}

/** @type {NonNullable<Game["carryOver"]>} */
export function carryOver(state, _before, { seats }) {
  /** @param {Debt} debt */
  const stays = ({ debtor, creditor }) => seats.includes(debtor) && seats.includes(creditor);
  return { ...state, debts: state.debts.filter(stays) };
}

/** @type {NonNullable<Game["view"]>} */
export const view = (table, state) => dealView(table, state, { debts: state.debts });

/** In 番, on payments to or from the dealer. @param {Setup} table @param {any} state */
export const dealersExtra = ({ rules }, { deal }) => (rules.dealer_bonus ? 2 * deal.streak + 1 : 0);

/** @param {Debt[]} debts @param {TableEvent} cut */
const cuttable = (debts, { debtor, creditor }) =>
  debts.find((debt) => debt.debtor === debtor && debt.creditor === creditor && canCut(debt));

/** @type {Game["step"]} */
function win(table, state, event) {
  const { rules } = table;
  const { deal, last_hand, debts } = state;
  const { discarder = null } = event;
  const dealer = dealerOf(deal, table);
  const extra = dealersExtra(table, state) * rules.unit;
  const payments = winsOf(event).flatMap(({ winner: payee, faan }) => {
    const share = rules.base + faan * rules.unit;
    checkShare(share);
    return (discarder === null ? others(table, payee) : [discarder]).map((payer) => {
      return { payer, payee, amount: [payer, payee].includes(dealer) ? share + extra : share };
    });
  });
  const pulled = rules.pull
    ? afterWin(debts, payments, rules.unit)
    : { debts: [], payments: [], remarks: [] };

  const winners = winsOf(event).map(({ winner }) => winner);
  const lastHand = won(last_hand, winners, discarder);
  const deltas = net([...payments, ...pulled.payments], table);
  return [
    { deal: wonBy(deal, winners, table), last_hand: lastHand, debts: pulled.debts },
    { deltas, endsHand: true, remarks: pulled.remarks },
  ];
}

/** @param {TableEvent} event @param {Setup} table */
function instant({ player, kind, amount }, table) {
  checkSeated(table, player);
  return kind === "followed"
    ? others(table, player).map((payee) => ({ payer: player, payee, amount }))
    : others(table, player).map((payer) => ({ payer, payee: player, amount }));
}
