import { points } from "../core/amounts.js";
import { button, guarded } from "../core/controls.js";
import { el } from "../core/dom.js";
import { day, t, tn } from "../core/words.js";
import { payeeNotes } from "./notes.js";
import { agreedToTakeBack, openPaymentForm } from "./payment-form.js";
import { netOf } from "./sums.js";

/** @import { Evening, Settlement, Transfer } from "./types.js" */

/**
 * The same before and after it is paid.
 * @param {Transfer} transfer
 */
const transferKey = ({ from, to, amount }) => `${from}-${to}-${amount}`;

/** @param {Evening} evening */
export function transferSection(evening) {
  const { table, settlement } = evening;
  const { transfers, payments, report } = settlement;
  const inCircle = report.to_settle_in !== null;
  const hint = inCircle
    ? t("The circle counts these, so do not pay them twice")
    : table.isHost && transfers.length > 0 && t("Tick each one once it is paid.");
  return el(
    "section",
    { class: "who-pays" },
    el("h3", { class: "label" }, `${t("Who pays whom")} · ${whatIsLeft(settlement)}`),
    hint && el("p", { class: "hint" }, hint),
    transferList(
      [...payments, ...transfers],
      report.players,
      table.isHost && ((transfer) => tick(evening, transfer)),
    ),
    payeeNotes(table, settlement),
    table.isHost && button(t("＋ Record another payment"), () => openPayment(evening), "quiet"),
  );
}

/** @param {Evening} evening */
export function openPayment(evening) {
  openPaymentForm({
    people: () =>
      evening.settlement.report.players.map(({ name }, id) => {
        return { id, name, balance: netOf(id, evening.settlement) };
      }),
    recent: () => evening.settlement.payments,
    save: (payment) => evening.table.send({ type: "payment", ...payment }),
  });
}

/** @param {Settlement} settlement */
function whatIsLeft({ transfers, payments, report }) {
  const { length } = transfers;
  if (length) return tn("{count} transfer settles it", "{count} transfers settle it", length);
  return payments.length || report.settled_in_circle ? t("All paid up") : t("Nobody owes anything");
}

/**
 * @param {Evening} evening
 * @param {Transfer} transfer
 */
async function tick(evening, transfer) {
  const { seq, from, to, amount, date, note, forgiven } = transfer;
  const [payer, payee] = [from, to].map((each) => evening.settlement.report.players[each].name);
  // A plain tick is put back by ticking again. What was typed into the form is not.
  const typed = date || note || forgiven;
  if (typed && !(await agreedToTakeBack({ payer, payee, amount, forgiven }))) {
    return evening.step();
  }
  const event = seq
    ? { type: "cancel_payment", target: seq }
    : { type: "payment", from, to, amount };
  return evening.step(() => {
    const { transfers, version } = evening.settlement;
    const due = transfers.some((each) => transferKey(each) === transferKey(transfer));
    return (seq || due) && evening.table.send(event, version);
  });
}

/**
 * Paid and unpaid transfers share one order, so a tick moves nothing.
 * @param {Transfer[]} transfers
 * @param {{name: string}[]} players
 * @param {false | ((transfer: Transfer) => Promise<void>)} onTick false for those who only watch
 */
export function transferList(transfers, players, onTick) {
  const ordered = [...transfers].sort(
    (a, b) => b.amount - a.amount || a.from - b.from || a.to - b.to,
  );
  const rows = ordered.map((transfer) => {
    const paid = transfer.seq !== undefined;
    const tick =
      onTick &&
      el("input", {
        type: "checkbox",
        checked: paid,
        "data-key": transferKey(transfer),
        // The tick shows at once and then holds until the list is drawn again with the answer.
        onclick: guarded(() => onTick(transfer)),
      });
    const who = el(
      "span",
      { class: "who" },
      [el("b", {}, players[transfer.from].name), " ", el("small", {}, t("pays")), " "],
      el("b", {}, players[transfer.to].name),
    );
    const slip = el(
      tick ? "label" : "div",
      { class: `transfer ${paid ? "paid" : ""}` },
      tick,
      who,
      transfer.forgiven
        ? el("small", {}, t("No need to pay"))
        : paid && !tick && el("small", { class: "gain" }, `✓ ${t("paid")}`),
      el("b", { class: "figure" }, points(transfer.amount)),
    );
    const details = [transfer.date && day(transfer.date), transfer.note].filter(Boolean);
    return el(
      "li",
      {},
      slip,
      details.length > 0 && el("p", { class: "hint" }, details.join(" · ")),
    );
  });
  return rows.length > 0 && el("ul", { class: "transfers" }, rows);
}

/** A button for the sheet's foot, shown while transfers are hidden below it. */
export function moreBelow() {
  const hidden = () => {
    const foot = element.closest(".sheet-foot");
    const rows = element.closest("dialog")?.querySelectorAll(".who-pays .transfer") ?? [];
    const edge = Math.min(foot?.getBoundingClientRect().top ?? 0, innerHeight);
    return [...rows].filter((row) => row.getBoundingClientRect().bottom > edge + 8);
  };
  const onclick = () => hidden()[0]?.scrollIntoView({ block: "start" });
  const element = el("button", { type: "button", class: "more-below", hidden: true, onclick });
  function count() {
    const { length } = hidden();
    element.hidden = !length;
    element.textContent = `↓ ${tn("{count} more transfer", "{count} more transfers", length)}`;
  }
  return { element, count };
}
