import { parseAmount, points } from "../core/amounts.js";
import { ApiError, explain } from "../core/api.js";
import { confirmed } from "../core/confirm.js";
import { button, choices } from "../core/controls.js";
import { el } from "../core/dom.js";
import { amountField, field, onSubmit, submitButton } from "../core/fields.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { sharersPart } from "./sharers.js";
import { sharingOf } from "./splitting.js";
import { ownPlayer } from "./whose-phone.js";

/** @import { Evening, Expense } from "./types.js" */

/**
 * @param {Evening} evening
 * @param {Expense} [old] the expense to change
 */
export function openExpenseForm({ table, settlement }, old) {
  const totals = table.view.players.map(({ total }) => total);
  // A seat's default name that was replaced before any hand stands for nobody.
  const present = table.view.players.flatMap(({ named }, player) =>
    named || settlement.report.players[player]?.played ? [{ player, weight: 1 }] : [],
  );
  const sharing = old
    ? sharingOf(settlement.shares[old.seq], old.amount, totals)
    : { ...sharingOf(present, 0, totals), way: /** @type {const} */ ("equally") };
  let payer = old?.payer ?? ownPlayer(table.view);
  /**
   * The version that a try with no answer built on. If that try landed, the next is refused as stale.
   * @type {number | undefined}
   */
  let unanswered;

  const problem = el("p", { class: "error", role: "alert" });
  const redraw = () => {
    problem.textContent = "";
    sheet.redraw();
  };
  const label = field({ label: t("What for"), value: old?.label ?? "" });
  const amount = amountField({ label: t("How much in all"), amount: old?.amount, oninput: redraw });
  const sharers = sharersPart(table, sharing, redraw);
  const submit = submitButton(t("Save"));

  async function save() {
    const total = amount.read();
    if (total === 0) amount.setError(t("Enter an amount."));
    if (!total) return amount.input.focus();
    const { shares, error } = sharers.read(total);
    problem.textContent = payer === null ? t("Choose who paid.") : (error ?? "");
    if (problem.textContent) return;
    const expense = { label: label.input.value, payer, amount: total, shares };
    await send({ type: "expense", ...expense, ...(old && { replaces: old.seq }) });
  }

  /** @param {Expense} expense */
  async function remove({ seq, label, amount }) {
    const action = t("Remove the expense");
    const message = `${label} ${points(amount)}`;
    if (await confirmed({ title: action, message, action, danger: true })) {
      await send({ type: "cancel_expense", target: seq });
    }
  }

  /** @param {import("../core/types.js").TableEvent} event */
  async function send(event) {
    submit.textContent = t("Sending…");
    const base = unanswered ?? table.view.version;
    try {
      await table.send(event, unanswered);
      sheet.close();
    } catch (error) {
      unanswered = error instanceof ApiError && error.retryable ? base : undefined;
      problem.textContent = explain(error);
      submit.textContent = t("Save");
    }
  }

  function screen() {
    const usual = [t("Room"), t("Dinner"), t("Late snack"), t("Taxi")];
    const element = el(
      "form",
      { class: "stack", novalidate: true },
      amount.element,
      label.element,
      choices({
        label: t("Usual expenses"),
        hideLabel: true,
        options: usual.map((value) => ({ value, label: value })),
        value: label.input.value,
        onChange: (value) => (label.input.value = value),
      }).element,
      choices({
        label: t("Who paid"),
        options: table.view.players.map(({ name }, value) => ({ value, label: name })),
        value: payer ?? undefined,
        onChange(player) {
          payer = player;
          redraw();
        },
      }).element,
      sharers.draw(parseAmount(amount.input.value).amount),
      old && button(t("Remove the expense"), () => remove(old), "danger"),
      el("div", { class: "sheet-foot" }, problem, submit),
    );
    onSubmit(element, save);
    return element;
  }

  const title = old ? t("Change the expense") : t("Add an expense");
  const sheet = openSheet({ title, className: "tall expense-form", screen, follows: table });
}
