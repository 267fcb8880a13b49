// The one form for any payment, at a table and in a circle.
import { points } from "../core/amounts.js";
import { explain } from "../core/api.js";
import { confirmed } from "../core/confirm.js";
import { toggle } from "../core/controls.js";
import { el } from "../core/dom.js";
import { amountField, dateField, field, form, listField, submitButton } from "../core/fields.js";
import { openSheet } from "../core/sheet.js";
import { watchTries } from "../core/tries.js";
import { t } from "../core/words.js";
import { doubtsAbout } from "./payment-doubts.js";

/**
 * The last payment that was begun, so that a stray tap loses nothing. It comes back only by the
 * button that began it, and never in place of someone else's debt.
 * @type {{origin: string, open: (place: import("./types.js").PayingPlace<any>) => void,
 *   tries: import("../core/tries.js").Tries} | undefined}
 */
let begun;

/**
 * @template Id
 * @param {import("./types.js").PayingPlace<Id>} place
 * @param {Partial<import("./types.js").Payment<Id>>} [start] what is known already
 */
export function openPaymentForm(place, start = {}) {
  const origin = JSON.stringify([place.claim, start]);
  if (begun?.origin === origin && begun.tries.isUnsaved()) return begun.open(place);

  // The first place's `save` knows of the earlier tries, so it outlasts a reopening.
  const { save: send } = place;
  const tries = watchTries(place.version);
  let { from, to, forgiven = false } = start;
  /** @type {import("../core/sheet.js").Sheet} */
  let sheet;
  const problem = el("p", { class: "error", role: "alert" });
  const amount = amountField({ label: t("How much"), amount: start.amount });
  const date = dateField();
  const note = field({ label: t("A note (optional)"), dir: "auto" });
  const forgiving = toggle({
    label: t("No need to pay"),
    hint: t("No money changes hands: whoever is owed gives it up."),
    checked: forgiven,
    onChange(on) {
      forgiven = on;
      redraw();
    },
  });

  function redraw() {
    problem.textContent = "";
    sheet.retitle(title());
    sheet.redraw();
  }

  const title = () => place.claim ?? (forgiven ? t("No need to pay") : t("Record a payment"));

  /**
   * @param {string} label
   * @param {Id | undefined} value
   * @param {(id: Id | undefined) => void} set
   */
  function personField(label, value, set) {
    const people = place.people();
    const chosen = people.find(({ id }) => id === value);
    return listField({
      label,
      options: people.map(({ id, name }) => ({ value: id, label: name })),
      value,
      hint: chosen && standing(chosen),
      onChange(id) {
        set(id);
        redraw();
      },
    });
  }

  async function save() {
    const total = amount.read();
    if (total === 0) amount.setError(t("Enter an amount."));
    if (from === undefined || to === undefined) problem.textContent = t("Choose both people.");
    else if (from === to) problem.textContent = t("Choose two different people.");
    else if (!total) amount.input.focus();
    else await record({ from, to, amount: total });
  }

  /** @param {import("./types.js").Payment<Id>} payment */
  async function record(payment) {
    if (!(await agreedDespiteDoubts(place, payment))) return;
    const details = place.claim ? {} : { date: date.read(), note: note.input.value, forgiven };
    try {
      await tries.make(() => send({ ...payment, ...details }));
      sheet.close();
    } catch (error) {
      problem.textContent = explain(error);
    }
  }

  const screen = () =>
    form(
      save,
      place.caution && el("p", { class: "well" }, place.caution),
      personField(forgiven ? t("Who is let off") : t("Who paid it"), from, (id) => (from = id)),
      personField(forgiven ? t("Who gives it up") : t("Who got it"), to, (id) => (to = id)),
      amount.element,
      place.claim
        ? el("p", { class: "hint" }, t("It counts once an organiser confirms it."))
        : [date.element, note.element, forgiving.element],
      el("div", { class: "sheet-foot" }, problem, submitButton(t("Save"))),
    );

  /** @param {typeof place} asItStands */
  function open(asItStands) {
    place = asItStands;
    sheet = openSheet({ title: title(), screen });
    sheet.body.addEventListener("input", () => (begun = { origin, open, tries }));
  }
  open(place);
}

/** @param {{name: string, balance: number}} person */
function standing({ name, balance }) {
  const values = { name, amount: points(Math.abs(balance)) };
  if (!balance) return t("{name} is all square", values);
  return balance < 0 ? t("{name} owes {amount}", values) : t("{name} is owed {amount}", values);
}

/**
 * @template Id
 * @param {Omit<import("./types.js").PayingPlace<Id>, "save">} place
 * @param {import("./types.js").Payment<Id>} payment
 */
export async function agreedDespiteDoubts(place, payment) {
  const message = doubtsAbout(payment, place.people(), place.recent(), place.treasurer);
  if (!message.length) return true;
  return confirmed({ title: t("Is this right?"), message, action: t("Yes, record it") });
}

/**
 * @param {{payer: string, payee: string, amount: number, forgiven?: boolean}} payment
 * @returns {Promise<boolean>}
 */
export function agreedToTakeBack({ forgiven, amount, ...names }) {
  const values = { ...names, amount: points(amount) };
  const action = t("Take it back");
  const message = [
    forgiven
      ? t("{payee} let {payer} off {amount}", values)
      : t("{payer} paid {payee} {amount}", values),
    t("It will count as not paid."),
  ];
  return confirmed({ title: t("Take this payment back?"), message, action, danger: true });
}
