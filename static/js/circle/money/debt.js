// What an organiser can do about one unpaid transfer, besides ticking it.
import { points } from "../../core/amounts.js";
import { request } from "../../core/api.js";
import { guarded } from "../../core/controls.js";
import { el } from "../../core/dom.js";
import { whatsAppUrl } from "../../core/sharing.js";
import { openSheet } from "../../core/sheet.js";
import { t } from "../../core/words.js";
import { copyButton, linkButton } from "../../settle/sharing.js";
import { api, circle } from "../circle.js";
import { openPayment } from "./payments.js";

/** @param {import("./payments.js").Payment} transfer */
export function openDebt(transfer) {
  const { from, to, amount } = transfer;
  const [payer, payee] = [circle.names[from], circle.names[to]];
  const owes = circle.people.some(({ id, balance }) => id === from && balance < 0);
  /**
   * @param {string} label
   * @param {string} hint
   * @param {() => unknown} open
   */
  function row(label, hint, open) {
    const onclick = guarded(async () => {
      await open();
      sheet.close();
    });
    return el("button", { type: "button", onclick }, label, el("span", { class: "hint" }, hint));
  }
  const sheet = openSheet({
    title: t("{payer} pays {payee} {amount}", { payer, payee, amount: points(amount) }),
    content: el(
      "div",
      { class: "menu" },
      owes &&
        row(t("Send a reminder"), t("A WhatsApp message for {payer} alone", { payer }), () =>
          openReminder(from),
        ),
      row(t("Record another amount"), t("A part of it, or a round sum"), () =>
        openPayment({ from, to }),
      ),
      row(t("No need to pay"), t("Choose who gives up the money"), () =>
        // A treasurer only passes money on, so is not assumed to be the one who loses it.
        openPayment({ from, to: to === circle.treasurer ? undefined : to, amount, forgiven: true }),
      ),
      el("a", { href: `/c/${circle.token}/people/${from}` }, t("{payer}’s statement", { payer })),
    ),
  });
}

/** @param {string} person */
async function openReminder(person) {
  const { reminder } = await request("GET", api(`/people/${person}?nights=0`));
  openSheet({
    title: t("Send a reminder"),
    content: reminder
      ? [
          el("p", { class: "well to-copy" }, reminder),
          linkButton(t("Share on WhatsApp"), whatsAppUrl(reminder), "primary"),
          copyButton(t("Copy the text"), reminder),
        ]
      : el("p", {}, t("{name} is all square", { name: circle.names[person] })),
  });
}
