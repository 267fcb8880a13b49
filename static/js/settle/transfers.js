import { points } from "../core/amounts.js";
import { el } from "../core/dom.js";
import { t } from "../core/words.js";

/** @typedef {import("./types.js").Transfer} Transfer */

/**
 * The same before and after it is paid.
 * @param {Transfer} transfer
 */
export const transferKey = ({ from, to, amount }) => `${from}-${to}-${amount}`;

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
        onclick: (/** @type {Event} */ event) => {
          if (tick && tick.checked === paid) event.preventDefault();
          else onTick(transfer);
        },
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
      paid && !tick && el("small", { class: "gain" }, `✓ ${t("paid")}`),
      el("b", { class: "figure" }, points(transfer.amount)),
    );
    return el("li", {}, slip);
  });
  return rows.length > 0 && el("ul", { class: "transfers" }, rows);
}
