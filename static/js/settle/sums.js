// The sum that leads from a person's score to their amount.
import { signed, tone } from "../core/amounts.js";
import { el } from "../core/dom.js";
import { t } from "../core/words.js";

/** @import { Settlement } from "./types.js" */

/**
 * Everything that goes into one person's amount, their score first.
 * @param {number} me
 * @param {Settlement} settlement
 * @returns {[string, number][]}
 */
function items(me, { report, expenses, payments }) {
  /** @type {[string, number][]} */
  const found = [[t("Scores"), report.players[me].total]];
  for (const { label, payer, amount, parts } of expenses) {
    const values = { label: label || t("Expenses") };
    const part = parts.find(({ player }) => player === me);
    if (payer === me) found.push([t("{label}, you paid", values), amount]);
    if (part) found.push([t("{label}, your part", values), -part.amount]);
  }
  for (const { from, to, amount, forgiven } of payments) {
    if (from === me) found.push([forgiven ? t("No need to pay") : t("Paid already"), amount]);
    if (to === me) found.push([forgiven ? t("Given up") : t("Received already"), -amount]);
  }
  return found;
}

/**
 * @param {number} me
 * @param {Settlement} settlement
 * @returns {HTMLElement | false} false if their amount is their score and nothing else
 */
export function ownSum(me, settlement) {
  const lines = items(me, settlement);
  lines.push([t("Total"), settlement.nets[me]]);
  const rows = lines.map(([words, amount]) =>
    el("div", {}, el("dt", {}, words), el("dd", { class: tone(amount) }, signed(amount))),
  );
  return rows.length > 2 && el("dl", { class: "own-sum" }, rows);
}

/**
 * Everyone whom the night concerns, in roster order.
 * @param {Settlement} settlement
 */
function everyonesSums(settlement) {
  const rows = settlement.report.players.map(({ name, total, expenses, played }, player) => {
    if (!played && items(player, settlement).length === 1) return false;
    const net = settlement.nets[player];
    const paid = net - total - expenses;
    const steps = [
      expenses && `${t("Expenses")} ${signed(expenses)}`,
      paid && `${paid > 0 ? t("Paid already") : t("Received already")} ${signed(paid)}`,
    ].filter(Boolean);
    const working = steps.length ? [`${t("Scores")} ${signed(total)}`, ...steps] : [];
    const spans = working.flatMap((words) => [el("span", {}, words), " "]);
    return el(
      "li",
      {},
      el("span", { class: "who" }, el("b", {}, name), el("span", { class: "hint" }, spans)),
      el("b", { class: `figure ${tone(net)}` }, signed(net)),
    );
  });
  return el("ul", { class: "sums" }, rows);
}

/** @param {Settlement} settlement */
export const sumsSection = (settlement) =>
  Boolean(settlement.home || settlement.expenses.length || settlement.payments.length) &&
  el(
    "section",
    {},
    el("h3", { class: "label" }, t("Each person’s sum")),
    everyonesSums(settlement),
  );
