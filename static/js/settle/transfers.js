import { points } from "../core/amounts.js";
import { button, guarded } from "../core/controls.js";
import { el } from "../core/dom.js";
import { day, isolated, t, tn } from "../core/words.js";
import { payeeNotes } from "./notes.js";
import { agreedToTakeBack, openPaymentForm } from "./payment-form.js";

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
  return el(
    "section",
    { class: "who-pays" },
    el("h3", { class: "label" }, `${t("Who pays whom")} · ${whatIsLeft(settlement)}`),
    table.isHost &&
      transfers.length > 0 &&
      el("p", { class: "hint" }, t("Tick each one once it is paid.")),
    transferList(
      [...payments, ...transfers],
      report.players,
      table.isHost && ((transfer) => tick(evening, transfer)),
    ),
    payeeNotes(table, settlement),
    table.isHost && button(t("＋ Record another payment"), () => openPayment(evening), "quiet"),
  );
}

/**
 * A table on a tab asks for nothing, but a guest may still pay cash tonight.
 * @param {Evening} evening
 */
export function cashSection(evening) {
  const { table, settlement } = evening;
  const { payments, carried, report } = settlement;
  const add = table.isHost && button(t("＋ Someone paid at the table"), () => openPayment(evening));
  if (!payments.length && !carried.length) return add;
  /** @param {Transfer} payment */
  const takeBack = (payment) =>
    table.isHost && button(t("Take it back"), () => cancel(evening, payment), "quiet");
  const note = t("Paid at the earlier table. The circle has counted it.");
  const rows = [
    ...carried.map((payment) => slipRow({ ...payment, seq: 0, note }, report.players, false)),
    ...payments.map((payment) => slipRow(payment, report.players, false, takeBack(payment))),
  ];
  return el(
    "section",
    {},
    el("h3", { class: "label" }, t("Paid at the table")),
    el("ul", { class: "transfers" }, rows),
    add,
  );
}

/** @param {Evening} evening */
function openPayment(evening) {
  openPaymentForm({
    people: () =>
      evening.settlement.report.players.map(({ name }, id) => {
        return { id, name, balance: stillOpen(evening.settlement, id) };
      }),
    caution:
      evening.settlement.home?.why === "copy"
        ? t(
            "The circle counts another copy of this night. Money recorded here counts only if it switches to this one, so do not record it in the circle as well.",
          )
        : undefined,
    recent: () => [...evening.settlement.carried, ...evening.settlement.payments],
    version: () => evening.table.view.version,
    save: (payment) => evening.table.send({ type: "payment", ...payment }),
  });
}

/**
 * @param {Settlement} settlement
 * @param {number} player
 */
const stillOpen = ({ nets, carried }, player) =>
  carried.reduce(
    (net, { from, to, amount }) => net + (from === player ? amount : to === player ? -amount : 0),
    nets[player],
  );

/** @param {Settlement} settlement */
function whatIsLeft({ transfers, payments }) {
  const { length } = transfers;
  if (length) return tn("{count} transfer settles it", "{count} transfers settle it", length);
  return payments.length ? t("All paid up") : t("Nobody owes anything");
}

/**
 * @param {Evening} evening
 * @param {Transfer} transfer
 */
function tick(evening, transfer) {
  const { seq, from, to, amount, date, note, forgiven } = transfer;
  // A plain tick is put back by ticking again. What was typed into the form is not.
  if (date || note || forgiven) return cancel(evening, transfer);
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
 * @param {Evening} evening
 * @param {Transfer} payment
 */
async function cancel({ table, settlement, step }, { seq, from, to, amount, forgiven }) {
  const [payer, payee] = [from, to].map((each) => settlement.report.players[each].name);
  const agreed = await agreedToTakeBack({ payer, payee, amount, forgiven });
  await step(() => agreed && table.send({ type: "cancel_payment", target: seq }));
}

/**
 * Paid and unpaid transfers share one order, so a tick moves nothing.
 * @param {Transfer[]} transfers
 * @param {{name: string}[]} players
 * @param {false | ((transfer: Transfer) => Promise<void>)} onTick false for those who only watch
 */
function transferList(transfers, players, onTick) {
  const ordered = [...transfers].sort(
    (a, b) => b.amount - a.amount || a.from - b.from || a.to - b.to,
  );
  const rows = ordered.map((transfer) => {
    const box =
      onTick &&
      el("input", {
        type: "checkbox",
        checked: transfer.seq !== undefined,
        "data-key": transferKey(transfer),
        onclick: guarded(() => onTick(transfer)),
      });
    return slipRow(transfer, players, box);
  });
  return rows.length > 0 && el("ul", { class: "transfers" }, rows);
}

/**
 * @param {Transfer} transfer
 * @param {{name: string}[]} players
 * @param {HTMLElement | false} box
 * @param {HTMLElement | false} [action]
 */
function slipRow({ seq, from, to, amount, date, note, forgiven }, players, box, action) {
  const paid = seq !== undefined;
  const who = el(
    "span",
    { class: "who" },
    [el("b", {}, players[from].name), " ", el("small", {}, t("pays")), " "],
    el("b", {}, players[to].name),
  );
  const stamp = forgiven ? t("No need to pay") : paid && !box && t("paid");
  const slip = el(
    box ? "label" : "div",
    { class: `transfer ${paid ? "paid" : ""}` },
    box,
    who,
    stamp && el("small", { class: "gain" }, `✓ ${stamp}`),
    el("b", { class: "figure" }, points(amount)),
  );
  const details = [date && day(date), note && isolated(note)].filter(Boolean).join(" · ");
  const below = el("div", { class: "beside" }, el("p", { class: "hint" }, details), action);
  return el("li", {}, slip, (details || action) && below);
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
