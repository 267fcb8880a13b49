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

/** @import { TableEvent } from "../core/types.js" */
/** @import { Evening, Expense, Settlement } from "./types.js" */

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
  const known = settlement.expenses.map(({ seq }) => seq);
  let payer = old?.payer ?? ownPlayer(table.view);
  /** The `seq` of the expense that this form stands for, once there is one. */
  let standing = old?.seq;
  /**
   * A try with no answer, which may have landed.
   * @type {TableEvent | undefined}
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
    await send(() => ({ type: "expense", ...expense, replaces: standing }));
  }

  /** @param {Expense} expense */
  async function remove({ label, amount }) {
    const action = t("Remove the expense");
    const message = `${label} ${points(amount)}`;
    if (await confirmed({ title: action, message, action, danger: true })) {
      await send(() => standing !== undefined && { type: "cancel_expense", target: standing });
    }
  }

  /**
   * Learns what became of a try, so that the next changes its expense and adds no second one.
   * @param {TableEvent} tried
   * @returns {Promise<number>} the version to build on, which is stale if the try lands later
   */
  async function lookFor(tried) {
    await table.flushed();
    /** @type {Settlement} */
    const { expenses, version } = await table.request("GET", "/settlement");
    const made = expenses.find(
      (each) =>
        !known.includes(each.seq) && each.payer === tried.payer && each.amount === tried.amount,
    );
    standing = (made ?? expenses.find(({ seq }) => seq === standing))?.seq;
    return version;
  }

  /** @param {() => TableEvent | false} toSend false if it has been done */
  async function send(toSend) {
    submit.textContent = t("Sending…");
    /** @type {TableEvent | false} */
    let event = false;
    try {
      const base = unanswered && (await lookFor(unanswered));
      event = toSend();
      if (event) await table.send(event, base);
      sheet.close();
    } catch (error) {
      if (event && error instanceof ApiError && error.retryable) unanswered = event;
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
