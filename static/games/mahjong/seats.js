// What a mahjong seat shows beside its total. templates/mahjong/table.html paints the same.
import { t } from "../../js/core/words.js";

/** @import { View } from "../../js/core/types.js" */

export const WINDS = [t("East"), t("South"), t("West"), t("North")];

/**
 * A player's wind, counted from the dealer, who is 0.
 * @param {{seats: number[]} & Record<string, any>} view
 * @param {number} player
 */
export function windOf({ seats, dealer }, player) {
  return (seats.indexOf(player) - seats.indexOf(dealer) + seats.length) % seats.length;
}

/**
 * The wind's first letter. A default name is a wind already, and gets no second one.
 * @param {View} view
 * @param {number} seat
 */
export function mark(view, seat) {
  const player = view.seats[seat];
  return view.players[player].named ? WINDS[windOf(view, player)][0] : "";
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
