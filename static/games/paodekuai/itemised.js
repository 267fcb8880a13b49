// A hand's payments, gathered under each player's figure.
import { signed, tone } from "../../js/core/amounts.js";
import { el } from "../../js/core/dom.js";
import { t } from "../../js/core/words.js";
import { termOf } from "./terms.js";

/**
 * One payment, between two seats.
 * @typedef {object} Item
 * @property {string} reason `cards`, `shut_out`, `bomb` or the name of a 名堂
 * @property {number} from
 * @property {number} to
 * @property {number} amount
 * @property {boolean} doubled by ♥10
 */

/**
 * @param {Item[]} items
 * @param {number} seat
 */
function netOf(items, seat) {
  return items.reduce(
    (sum, { from, to, amount }) => sum + (to === seat ? amount : from === seat ? -amount : 0),
    0,
  );
}

/**
 * A seat's payments, by cause. A cause is named after its player, unless that is this seat.
 * @param {{names: string[], items: Item[], cardsLeft: number[]}} hand
 * @param {number} seat
 */
function causes({ names, items, cardsLeft }, seat) {
  /** @type {Map<string, {name: string, what: string, doubled: boolean, amount: number}>} */
  const lines = new Map();
  for (const item of items.filter(({ from, to }) => from === seat || to === seat)) {
    const { reason, doubled } = item;
    const owner = reason === "cards" || reason === "shut_out" ? item.from : item.to;
    const what =
      reason === "cards" ? t("{count} left", { count: cardsLeft[owner] }) : termOf(reason);
    const key = `${owner}/${reason}/${doubled}`;
    const amount = (lines.get(key)?.amount ?? 0) + netOf([item], seat);
    lines.set(key, { name: owner === seat ? "" : names[owner], what, doubled, amount });
  }
  return [...lines.values()];
}

/**
 * @param {{names: string[], items: Item[], cardsLeft: number[]}} hand each list is by seat
 * @param {(seat: number) => import("../../js/core/dom.js").Child} [underName]
 */
export function itemised(hand, underName) {
  const rows = hand.names.map((name, seat) => {
    const net = netOf(hand.items, seat);
    const lines = causes(hand, seat).map((line) =>
      el(
        "li",
        {},
        el(
          "span",
          {},
          line.name && [el("bdi", {}, line.name), " · "],
          line.what,
          line.doubled && line.amount !== 0 && [" ", el("mark", {}, "♥\ufe0e10 ×2")],
        ),
        el("span", { class: tone(line.amount) }, signed(line.amount)),
      ),
    );
    return el(
      "li",
      {},
      el("p", {}, el("bdi", {}, name), el("b", { class: tone(net) }, signed(net))),
      underName?.(seat),
      lines.length > 0 && el("ul", {}, lines),
    );
  });
  return el("ul", { class: "itemised", "aria-label": t("Item by item") }, rows);
}
