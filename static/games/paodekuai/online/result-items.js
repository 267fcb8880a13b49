import { el } from "../../../js/core/dom.js";
import { t } from "../../../js/core/words.js";
import { cardRow } from "../cards.js";
import { itemised } from "../itemised.js";

/**
 * @param {string[]} names
 * @param {import("./view.js").Result} result
 */
export function resultItems(names, { items, left, bird }) {
  const cardsLeft = left?.map(({ length }) => length) ?? [];
  return itemised({ names, items, cardsLeft }, (seat) =>
    el(
      "div",
      { class: "left-over" },
      left?.[seat].length ? cardRow(left[seat]) : null,
      bird === seat && el("mark", {}, t("Dealt ♥10")),
    ),
  );
}
