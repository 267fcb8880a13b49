// What a debtor's seat shows. templates/games/taiwan/table.html paints the same.
import { points } from "../../js/core/amounts.js";
import { t, tn } from "../../js/core/words.js";

/** @import { Setup } from "../../js/core/types.js" */
/** @import { Debt } from "./debts.js" */

/** From three 口. @param {Debt} debt */
export const canCut = (debt) => debt.count >= 3;

/** @param {string} name so that a debt fits on a seat */
function shortened(name) {
  const letters = [...name];
  return letters.length > 7 ? `${letters.slice(0, 5).join("")}…` : name;
}

/** @param {Setup} table @param {Debt} debt @param {(name: string) => string} [written] */
export const owing = ({ players }, { creditor, amount, count }, written = String) =>
  tn("Owes {name} {amount} · {count} loss", "Owes {name} {amount} · {count} losses", count, {
    name: written(players[creditor].name),
    amount: points(amount),
  });

/** @param {import("../../js/core/types.js").View} view @param {number} player */
export function debtBadges(view, player) {
  /** @type {Debt[]} */
  const debts = view.debts.filter((/** @type {Debt} */ { debtor }) => debtor === player);
  return [
    ...debts.map((debt) => ({ text: owing(view, debt, shortened), tone: "debt" })),
    ...(debts.some(canCut) ? [{ text: t("Can cut"), tone: "gold" }] : []),
  ];
}
