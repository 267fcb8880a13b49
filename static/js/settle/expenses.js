import { points, signed, tone } from "../core/amounts.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { listed, t } from "../core/words.js";
import { openExpenseForm } from "./expense-form.js";

/** @import { Evening, Expense, Settlement } from "./types.js" */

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
    evening.table.isHost &&
    button(t("＋ Add an expense (room, dinner)"), () => openExpenseForm(evening));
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
    el("h3", { class: "label" }, t("Each person’s sum")),
    sums(evening.settlement),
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
    evening.table.isHost && el("b", { class: "edit" }, t("Edit")),
    ...owing.map((words) => el("span", { class: "hint" }, words)),
  ];
  if (!evening.table.isHost) return el("div", { class: "expense" }, content);
  const onclick = () => openExpenseForm(evening, expense);
  return el("button", { type: "button", class: "expense", onclick }, content);
}

/** @param {Settlement} settlement */
function sums({ report, expenses }) {
  const involved = expenses.flatMap(({ payer, parts }) => [payer, ...parts.map((by) => by.player)]);
  const rows = report.players.map(({ name, total, expenses: spent, played }, player) => {
    const figures = [`${t("Scores")} ${signed(total)}`, `${t("Expenses")} ${signed(spent)}`];
    const working = figures.flatMap((words) => [el("span", {}, words), " "]);
    return (
      (played || involved.includes(player)) &&
      el(
        "li",
        {},
        el("span", { class: "who" }, el("b", {}, name), el("span", { class: "hint" }, working)),
        el("b", { class: `figure ${tone(total + spent)}` }, signed(total + spent)),
      )
    );
  });
  return el("ul", { class: "sums" }, rows);
}
