// Faan against 出銃 and 自摸, which is what friends agree on.
import { points } from "../../js/core/amounts.js";
import { el } from "../../js/core/dom.js";
import { t } from "../../js/core/words.js";

/**
 * The portion for each faan, from 0.
 * @param {Record<string, any>} rules
 * @param {any} choices the server's tables
 * @returns {number[]}
 */
export function portionsOf({ portions, base, rise }, { rises }) {
  return portions ?? rises[rise].map((/** @type {number} */ times) => base * times);
}

/**
 * @param {Record<string, any>} rules a portion that is not typed yet is NaN
 * @param {any} choices
 */
export function pointsTable(rules, choices) {
  const { min_faan: least, max_faan: most } = rules;
  const { discard, self_draw } = choices.portions_won;
  /** @param {number} total @param {string | false} paidAs */
  const cell = (total, paidAs) =>
    el(
      "td",
      {},
      total >= 0 ? [el("b", {}, points(total)), paidAs && el("small", {}, paidAs)] : "–",
    );
  const rows = portionsOf(rules, choices)
    .slice(least, most + 1)
    .map((portion, step) => {
      const [whole, half] = [portion, Math.floor(portion / 2)].map(points);
      return el(
        "tr",
        {},
        el("th", { scope: "row" }, `${least + step}${least + step === most ? "+" : ""}`),
        cell(portion * discard, rules.discarder_pays === "half" && `${whole}+${half}+${half}`),
        cell(portion * self_draw, t("{amount} each", { amount: whole })),
      );
    });
  const heads = [t("Faan"), t("On a discard"), t("Self-draw")];
  return el(
    "table",
    { class: "points-table", "aria-label": t("Points table") },
    el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head)))),
    el("tbody", {}, rows),
  );
}
