// Recording a payment in the circle, reporting one, and taking one back.
import { request, twice } from "../../core/api.js";
import { newId } from "../../core/ids.js";
import { toast } from "../../core/toast.js";
import { t } from "../../core/words.js";
import {
  agreedDespiteDoubts,
  agreedToTakeBack,
  openPaymentForm,
} from "../../settle/payment-form.js";
import { addingOnce } from "../adding-once.js";
import { api, change, circle, refresh } from "../circle.js";

/** @typedef {import("../../settle/types.js").Payment<string>} Payment */

const book = () => ({
  people: () => circle.people,
  recent: () => circle.recent_payments,
  version: () => circle.version,
  treasurer: circle.treasurer,
});

/** @type {(one: Payment) => (other: Payment) => boolean} */
const like = (one) => (other) =>
  one.from === other.from && one.to === other.to && one.amount === other.amount;

/**
 * Recorded beside a member's own word for it, it would be confirmed a second time.
 * @param {Payment} payment
 */
function asClaimed(payment) {
  const claim = !payment.forgiven && circle.claims.find(like(payment));
  return claim && { type: "confirm_claim", target: claim.id };
}

/**
 * @param {Payment} transfer
 * @returns {Promise<boolean>} false if the organiser thought better of it
 */
export async function tickTransfer(transfer) {
  if (!(await agreedDespiteDoubts(book(), transfer))) return false;
  await change(asClaimed(transfer) || { type: "payment", ...transfer });
  return true;
}

/**
 * @param {number} target
 * @returns {Promise<boolean>} false if the organiser thought better of it
 */
export async function takeBack(target) {
  const payment = circle.payments.find(({ id }) => id === target);
  if (!payment) return false;
  const [payer, payee] = [circle.names[payment.from], circle.names[payment.to]];
  if (!(await agreedToTakeBack({ ...payment, payer, payee }))) return false;
  await change({ type: "cancel_payment", target });
  return true;
}

/** @param {Partial<Payment>} [start] */
export function openPayment(start) {
  /** @type {(payment: Payment) => Promise<unknown>} */
  const add = addingOnce("payment", "cancel_payment", async (payment) => {
    /** @type {import("../types.js").Circle} */
    const { payments } = await request("GET", api("?nights=0&payments=10"));
    return payments.filter(like(payment)).at(-1)?.id;
  });
  /** @param {Payment} payment */
  async function save(payment) {
    const claim = asClaimed(payment);
    await add(payment);
    if (claim) await change({ ...claim, type: "dismiss_claim" });
  }
  openPaymentForm({ ...book(), save }, start);
}

/** 「我過咗數」. An organiser's own word needs no confirming. */
export function openClaim() {
  const from = circle.member;
  const start = circle.transfers.find((due) => due.from === from);
  const filled = start ?? { from, to: circle.treasurer ?? undefined };
  if (circle.role === "owner") return openPayment(filled);
  /** @type {Record<string, string>} Each has one id, however often it is tried. */
  const ids = {};
  /** @param {Payment} payment */
  async function save(payment) {
    const key = JSON.stringify(payment);
    ids[key] ??= newId();
    await twice(() => request("POST", api("/claims"), { id: ids[key], ...payment }));
    await refresh();
    toast(t("Noted. It counts once an organiser confirms it."));
  }
  const recent = () => [...circle.recent_payments, ...circle.claims];
  openPaymentForm({ ...book(), recent, claim: t("I have paid"), save }, filled);
}

/** @param {number} target */
export async function confirmClaim(target) {
  const claim = circle.claims.find(({ id }) => id === target);
  if (claim && (await agreedDespiteDoubts(book(), claim))) {
    await change({ type: "confirm_claim", target });
  }
}
