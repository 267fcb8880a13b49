// Taking a night out, or deleting the circle, after showing what becomes of the money.
import { points, signed, tone } from "../../core/amounts.js";
import { ApiError, request } from "../../core/api.js";
import { button, choices } from "../../core/controls.js";
import { el } from "../../core/dom.js";
import { exportFile } from "../../core/files.js";
import { forgetCircle } from "../../core/my-circles.js";
import { openSheet } from "../../core/sheet.js";
import { day, language, t } from "../../core/words.js";
import { api, change, circle } from "../circle.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Night } from "../types.js" */

/** Where the debts of a night that leaves the tab go. */
function debtsChoice() {
  const hint = el("p", { class: "hint", role: "status" });
  /** @param {boolean} toTable */
  const explain = (toTable) => {
    hint.textContent = toTable
      ? t("The table asks for the whole night again, less what was paid at the table.")
      : t("The table asks for nothing, and says why.");
  };
  const control = choices({
    label: t("What about the money at the table?"),
    options: [
      { value: true, label: t("Back to the table") },
      { value: false, label: t("Write it off") },
    ],
    value: !circle.has_payments,
    onChange: explain,
  });
  explain(!circle.has_payments);
  return { elements: [control.element, hint], toTable: () => control.value === true };
}

/**
 * @param {{title: string, action: string, content: (Child | Child[])[]}} question
 * @param {() => Promise<unknown>} act
 * @returns {Promise<boolean>} whether it was done
 */
function ask({ title, action, content }, act) {
  return new Promise((resolve) => {
    const sheet = openSheet({ title, onClose: () => resolve(false) });
    async function agree() {
      await act();
      resolve(true);
      sheet.close();
    }
    const foot = [button(action, agree, "danger"), button(t("Cancel"), sheet.close)];
    sheet.show(...content, el("div", { class: "sheet-foot" }, foot));
  });
}

/** @param {Night} night */
function newBalances({ players, covered, in_play }) {
  const rows = circle.people.flatMap(({ id, name, balance }) => {
    const seats = players.filter(({ person }) => person === id);
    const after = seats.reduce((left, { net }) => left - net, balance);
    const figure = el("b", { class: `figure ${tone(after)}` }, signed(after));
    const who = el("span", { class: "who" }, el("b", {}, name));
    return after === balance ? [] : el("li", {}, who, `${signed(balance)} →`, figure);
  });
  if (!covered || in_play || !rows.length) return [el("p", {}, t("Nobody’s balance changes."))];
  return [
    el("p", {}, t("Payments made in the circle stay. The balances become:")),
    el("ul", { class: "figure-list changed" }, rows),
  ];
}

/**
 * @param {number} target
 * @returns {Promise<boolean>} whether it was taken out
 */
export async function removeNight(target) {
  const night = circle.nights.find(({ id }) => id === target);
  if (!night) return false;
  const name = night.name || day(night.date, undefined, { dateStyle: "medium" });
  const debts = night.covered && !night.past && !night.deleted ? debtsChoice() : undefined;
  const leaves = night.past
    ? t("It leaves the standings. It can be typed in or imported again.")
    : t("It leaves the standings.");
  const question = {
    title: t("Take “{name}” out of the circle?", { name }),
    action: t("Take it out"),
    content: [el("p", {}, leaves), newBalances(night), debts?.elements],
  };
  return ask(question, () =>
    change({ type: "remove_night", target, return_to_table: debts?.toTable() }),
  );
}

export function deleteCircle() {
  const debts = circle.night_count ? debtsChoice() : undefined;
  const unpaid = circle.transfers.map(({ from, to, amount }) => {
    const values = { payer: circle.names[from], payee: circle.names[to], amount: points(amount) };
    return el("li", {}, t("{payer} pays {payee} {amount}", values));
  });
  /** @type {(label: string, file: string) => HTMLElement} */
  const saving = (label, file) => button(label, () => exportFile(api(`/${file}?lang=${language}`)));
  const content = [
    el("p", {}, t("Its link stops working, and its results and payments go. The tables stay.")),
    unpaid.length > 0 &&
      el("div", { class: "caution" }, el("b", {}, t("Still unpaid:")), el("ul", {}, unpaid)),
    debts && [
      saving(t("Save the account book (CSV)"), "book.csv"),
      saving(t("Save the results (CSV)"), "export.csv"),
      ...debts.elements,
    ],
  ];
  const title = t("Delete this circle for everyone?");
  return ask({ title, action: t("Delete the circle"), content }, async () => {
    const route = debts ? `?return_to_table=${debts.toTable()}` : "";
    await request("DELETE", api(route)).catch((error) => {
      if (!(error instanceof ApiError && error.notFound)) throw error;
    });
    forgetCircle(circle.token);
    location.replace("/circles");
  });
}
