// What a mahjong seat shows beside its total. templates/mahjong/table.html paints the same.
import { language, t } from "../../js/core/words.js";

/** @import { View } from "../../js/core/types.js" */

export const WINDS = language === "zh-Hans" ? "东南西北" : "東南西北";

/**
 * A player's wind, counted from the dealer, who is 0.
 * @param {{seats: number[]} & Record<string, any>} view
 * @param {number} player
 */
export function windOf({ seats, dealer }, player) {
  return (seats.indexOf(player) - seats.indexOf(dealer) + seats.length) % seats.length;
}

/**
 * A default name is a wind already, and gets no second one.
 * @param {View} view
 * @param {number} seat
 */
export function mark(view, seat) {
  const player = view.seats[seat];
  return view.players[player].named ? WINDS[windOf(view, player)] : "";
}

/**
 * @param {View} view
 * @param {number} player
 */
export function badges(view, player) {
  const { won_last, discarded_last, streak } = view.players[player];
  return [
    won_last && { text: t("Won last"), tone: "gold" },
    discarded_last && { text: t("Discarded last"), tone: "red" },
    streak > 1 && { text: t("Streak {count}", { count: streak }), tone: "gold" },
    view.dealer === player && { text: t("Dealer"), tone: "marker" },
  ].filter(Boolean);
}
