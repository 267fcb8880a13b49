import { points } from "../core/amounts.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { listed, t } from "../core/words.js";
import { openTableExpense } from "./table-expense.js";

/** @import { Evening, Expense } from "./types.js" */

/**
 * A change of the expenses that is in this phone's outbox, and so not in the settlement yet.
 * @param {import("../sync/types.js").Table} table
 */
export const unsentExpense = (table) =>
  table.waiting.find(({ event, refused }) => !refused && event.type.endsWith("expense"));

/**
 * 使費: anyone reads them, and the host adds, changes and removes them.
 * @param {Evening} evening
 */
export function expenseSection(evening) {
  const { expenses } = evening.settlement;
  const add =
    evening.table.canScore &&
    button(t("＋ Add an expense (room, dinner)"), () => openTableExpense(evening));
  const rows = expenses.map((expense) => el("li", {}, expenseRow(evening, expense)));
  // Left out of the list, it would look lost and be typed in again.
  const unsent = unsentExpense(evening.table)?.event;
  if (unsent?.type === "expense") rows.push(el("li", {}, unsentRow(evening, unsent)));
  if (!rows.length) return add;
  return el(
    "section",
    {},
    el("h3", { class: "label" }, t("Expenses")),
    el("ul", { class: "expenses" }, rows),
    add,
  );
}

/**
 * @param {string} label
 * @param {string} payer
 */
const whoPaid = (label, payer) =>
  label ? t("{label}, paid by {payer}", { label, payer }) : t("Paid by {payer}", { payer });

/**
 * @param {Evening} evening
 * @param {import("../core/types.js").TableEvent} event
 */
const unsentRow = ({ table }, { label, payer, amount }) =>
  el(
    "div",
    { class: "expense unsent-expense" },
    el("b", { class: "who" }, whoPaid(label, table.view.players[payer].name)),
    el("b", { class: "figure" }, points(amount)),
    el("span", { class: "hint" }, t("Sending…")),
  );

/**
 * @param {Evening} evening
 * @param {Expense} expense
 */
function expenseRow(evening, expense) {
  const { label, amount, parts } = expense;
  const { players } = evening.settlement.report;
  const amounts = [...new Set(parts.map((part) => part.amount))].sort((a, b) => b - a);
  const owing = amounts.map((owed) => {
    const names = parts.filter((part) => part.amount === owed).map((by) => players[by.player].name);
    return names.length > 1
      ? t("{names}: {amount} each", { names: listed(names), amount: points(owed) })
      : t("{name}: {amount}", { name: names[0], amount: points(owed) });
  });
  const content = [
    el("b", { class: "who" }, whoPaid(label, players[expense.payer].name)),
    el("b", { class: "figure" }, points(amount)),
    evening.table.canScore && el("b", { class: "edit" }, t("Edit")),
    evening.settlement.shares[expense.seq] === "winners" &&
      el("span", { class: "hint" }, t("Winners treat")),
    ...owing.map((words) => el("span", { class: "hint" }, words)),
  ];
  if (!evening.table.canScore) return el("div", { class: "expense" }, content);
  const onclick = () => openTableExpense(evening, expense);
  return el("button", { type: "button", class: "expense", onclick }, content);
}
