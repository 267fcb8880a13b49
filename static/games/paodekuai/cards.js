// Playing cards, drawn in CSS and SVG. A card is spelled as in the API: `5S`, `10H`, `AC`.
import { el, icon } from "../../js/core/dom.js";
import { listed, t } from "../../js/core/words.js";

/**
 * Outlines rather than characters, which some phones turn into emoji.
 * @type {Record<string, string>}
 */
const PIPS = {
  S: "M12 1C9 6 2 9.5 2 14.2a4.7 4.7 0 0 0 8.8 2.3C10.6 19.5 9.7 21.5 8 23h8c-1.7-1.5-2.6-3.5-2.8-6.5A4.7 4.7 0 0 0 22 14.2C22 9.5 15 6 12 1z",
  H: "M12 22.5C9 17.5 1.5 13.5 1.5 7.6A5.4 5.4 0 0 1 12 5.9a5.4 5.4 0 0 1 10.5 1.7c0 5.9-7.5 9.9-10.5 14.9z",
  C: "M8.7 9.6a4.9 4.9 0 1 1 6.6 0 4.9 4.9 0 1 1-2.2 6.6c.2 3.2 1.2 5.3 2.9 6.8H8c1.7-1.5 2.7-3.6 2.9-6.8a4.9 4.9 0 1 1-2.2-6.6z",
  D: "M12 1q4 6 9 11-5 5-9 11-4-6-9-11 5-5 9-11z",
};

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);

/** @param {string} card */
export function cardName(card) {
  const rank = rankOf(card);
  /** @type {Record<string, string>} */
  const names = {
    S: t("{rank} of spades", { rank }),
    H: t("{rank} of hearts", { rank }),
    C: t("{rank} of clubs", { rank }),
    D: t("{rank} of diamonds", { rank }),
  };
  return names[card.slice(-1)];
}

/** @param {string} card empty for a card's back */
export function cardFace(card) {
  const suit = card.slice(-1);
  return el(
    "span",
    { class: "playing-card", "data-suit": suit || "back", "aria-hidden": true },
    card && [el("b", { "data-rank": rankOf(card) }), icon(PIPS[suit]), icon(PIPS[suit])],
  );
}

/**
 * Cards side by side, overlapping as far as they must to fit.
 * @param {string[]} cards
 * @param {string[]} [spent] those to show as already played
 */
export function cardRow(cards, spent = []) {
  const held = cards.filter((card) => !spent.includes(card));
  return el(
    "span",
    { class: "card-row", role: "img", "aria-label": listed(held.map(cardName)) || t("No cards") },
    cards.map((card) => el("span", { class: spent.includes(card) && "spent" }, cardFace(card))),
  );
}
