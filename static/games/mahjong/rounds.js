// The felt where the deal goes round. templates/games/mahjong/rounds.html paints the same.
import { t } from "../../js/core/words.js";
import { badges, WINDS, windOf } from "./seats.js";

/** @import { View } from "../../js/core/types.js" */

/**
 * A seat's wind scores here, so one with a default name is told it too.
 * @param {View} view
 * @param {number} player
 */
export function badgesWithWind(view, player) {
  const wind = windOf(view, player);
  const untold = wind > 0 && !view.players[player].named;
  const text = t("{wind} wind", { wind: WINDS[wind] });
  return [...badges(view, player), ...(untold ? [{ text, tone: "marker" }] : [])];
}

/**
 * For the middle of the felt.
 * @param {View} view
 * @param {string} kept the game's words for how often the deal has stayed
 */
export function dealInWords({ hand, round, seats, dealer, dealer_streak }, kept) {
  const winds = { round: WINDS[round], seat: WINDS[seats.indexOf(dealer)] };
  return {
    text: t("{round} round, {seat} deal", winds),
    note: dealer_streak ? kept : t("Hand {number}", { number: hand }),
  };
}
