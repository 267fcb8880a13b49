// What each event pays, and what it does to the deal. The twin of step.py and scoring.py.
import { t } from "../../js/core/words.js";
import { check, NO_SCORE, net, others } from "../../js/sync/scores.js";
import { dealerOf, moved, passed, stayed, wonBy } from "../mahjong/deal.js";
import { checkWinners, falseWin, notWon, selfDraw, won } from "../mahjong/step.js";

/** @import { Setup, TableEvent } from "../../js/core/types.js" */
/** @import { Game } from "../../js/sync/types.js" */
/** @import { Win } from "./words.js" */

const HALF_SPICY = [1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384];
const PORTIONS_FOR_A_DISCARD = 2;

export const commands = ["dealer"];
export { dealView as view } from "../mahjong/deal.js";

/** Past the maximum (爆棚) it stops rising. @param {Setup["rules"]} rules @param {number} faan */
export function portion({ portions, base, rise, max_faan }, faan) {
  const paid = Math.min(faan, max_faan);
  return portions ? portions[paid] : base * (rise === "half" ? HALF_SPICY[paid] : 2 ** paid);
}

/** @param {TableEvent} event @returns {Win[]} */
const winsOf = (event) =>
  event.type === "self_draw" ? [/** @type {any} */ (event)] : (event.wins ?? []);

/** @type {Game["step"]} */
export function step(table, { deal, last_hand }, event) {
  const { rules } = table;
  if (event.type === "dealer") return [{ deal: moved(deal, event, table), last_hand }, NO_SCORE];
  const score = { deltas: net(payments(event, table), table), endsHand: true };
  const winners = winsOf(event).map(({ winner }) => winner);
  if (winners.length) {
    const lastHand = won(last_hand, winners, event.discarder);
    return [{ deal: wonBy(deal, winners, table), last_hand: lastHand }, score];
  }
  const passes = event.type === "draw" && !rules.draw_keeps_dealer;
  return [{ deal: passes ? passed(deal) : stayed(deal), last_hand: notWon(last_hand) }, score];
}

/** @type {NonNullable<Game["checkNew"]>} */
export function checkNew(table, { deal }, event) {
  const dealer = dealerOf(deal, table);
  const { name } = table.players[dealer];
  for (const { winner, patterns = [] } of winsOf(event)) {
    check(
      !patterns.includes("heavenly") || winner === dealer,
      t("Only the dealer, {name}, can win with a heavenly hand.", { name }),
    );
    check(
      !patterns.includes("earthly") || event.discarder === dealer,
      t("An earthly hand is won on a discard by the dealer, {name}.", { name }),
    );
  }
}

/** @param {TableEvent} event @param {Setup} table */
function payments(event, table) {
  const { rules } = table;
  const least = rules.min_faan;
  const tooFew = t("A win needs {least} faan.", { least });
  for (const { faan } of winsOf(event)) check(faan >= least, tooFew);
  switch (event.type) {
    case "self_draw":
      return selfDraw(event.winner, event.payer, portion(rules, event.faan), table);
    case "discard_win":
      return discardWin(event, table);
    case "false_win":
      return falseWin(event.player, event.amount, table);
    default:
      return [];
  }
}

/** @param {TableEvent} event @param {Setup} table */
function discardWin(event, table) {
  const { rules } = table;
  const { discarder, liable } = event;
  const wins = winsOf(event);
  const winners = wins.map(({ winner }) => winner);
  checkWinners(winners, discarder, table, rules.multi_win);
  if (rules.discarder_pays === "all" || liable || wins.length > 1) {
    return wins.map(({ winner: payee, faan }) => {
      return { payer: discarder, payee, amount: PORTIONS_FOR_A_DISCARD * portion(rules, faan) };
    });
  }
  const [{ winner: payee, faan }] = wins;
  const whole = portion(rules, faan);
  return others(table, payee).map((payer) => {
    return { payer, payee, amount: payer === discarder ? whole : whole / 2 };
  });
}
