// The one form for an expense, at a table and in a circle.
import { parseAmount, points } from "../core/amounts.js";
import { explain } from "../core/api.js";
import { confirmed } from "../core/confirm.js";
import { button, choices } from "../core/controls.js";
import { el } from "../core/dom.js";
import { amountField, dateField, field, form, submitButton } from "../core/fields.js";
import { openSheet } from "../core/sheet.js";
import { watchTries } from "../core/tries.js";
import { t } from "../core/words.js";
import { sharersPart } from "./sharers.js";
import { equally, sharingOf } from "./splitting.js";

/** @import { Spending, SpendingPlace } from "./types.js" */

/**
 * The last new expense that was begun, so that a stray tap loses nothing.
 * @type {{open: () => void, tries: import("../core/tries.js").Tries} | undefined}
 */
let begun;

/**
 * @param {SpendingPlace} place
 * @param {Spending} [old] the expense to change
 */
export function openExpenseForm(place, old) {
  if (!old && begun?.tries.isUnsaved()) return begun.open();

  const sharing = old ? sharingOf(old) : equally(place.present);
  let payer = old?.payer ?? place.own;
  const tries = watchTries(place.version);
  /** @type {import("../core/sheet.js").Sheet} */
  let sheet;

  const problem = el("p", { class: "error", role: "alert" });
  const redraw = () => {
    problem.textContent = "";
    sheet.redraw();
  };
  const label = field({ label: t("What for"), value: old?.label ?? "" });
  const amount = amountField({ label: t("How much in all"), amount: old?.amount, oninput: redraw });
  const date = place.dated ? dateField(old?.date) : undefined;
  const sharers = sharersPart(place, sharing, redraw);
  const submit = submitButton(t("Save"));

  async function save() {
    const total = amount.read();
    if (total === 0) amount.setError(t("Enter an amount."));
    if (!total) return amount.input.focus();
    const { error, ...shared } = sharers.read(total);
    problem.textContent = payer === null ? t("Choose who paid.") : (error ?? "");
    if (payer === null || error) return;
    const expense = { label: label.input.value, payer, amount: total, ...shared };
    await send(() => place.save(date ? { ...expense, date: date.read() } : expense));
  }

  /** @param {Spending} expense */
  async function remove({ label, amount }) {
    const action = t("Remove the expense");
    const message = `${label} ${points(amount)}`;
    if (await confirmed({ title: action, message, action, danger: true })) await send(place.remove);
  }

  /** @param {() => Promise<unknown>} change */
  async function send(change) {
    submit.textContent = t("Sending…");
    try {
      await tries.make(change);
      sheet.close();
    } catch (error) {
      problem.textContent = explain(error);
      submit.textContent = t("Save");
    }
  }

  function screen() {
    const usual = [t("Room"), t("Dinner"), t("Late snack"), t("Taxi")];
    return form(
      save,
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
        options: place.people().map(({ name }, value) => ({ value, label: name })),
        value: payer ?? undefined,
        onChange(player) {
          payer = player;
          redraw();
        },
      }).element,
      sharers.draw(parseAmount(amount.input.value).amount),
      date?.element,
      old && button(t("Remove the expense"), () => remove(old), "danger"),
      el("div", { class: "sheet-foot" }, problem, submit),
    );
  }

  function onClose() {
    if (!old) begun = amount.input.value ? { open, tries } : undefined;
  }

  function open() {
    const title = old ? t("Change the expense") : t("Add an expense");
    const { follows } = place;
    sheet = openSheet({ title, className: "tall expense-form", screen, follows, onClose });
  }
  open();
}
