// What the payouts say about the end of a hand. paumajai/games/paodekuai/score_table/payouts.py writes them.
import { t } from "../../../js/core/words.js";
import { termOf } from "../terms.js";

/** @import { Setup } from "../../../js/core/types.js" */

/** @param {Setup} setup */
export function handPayout({ payouts }) {
  const [{ pays, excludes, most_quads }] = payouts.hand;
  const [cards, bonuses] = pays;
  return {
    asksBird: Boolean(cards.share.doubled_by),
    bonuses: Object.keys(bonuses.share.table),
    excludes: /** @type {Record<string, string[]>} */ (excludes),
    mostQuads: Number(most_quads),
  };
}

/** @param {string} bonus */
const isQuad = (bonus) => bonus.startsWith("four_");

/**
 * Why a player who holds these 名堂 cannot hold this one too; empty if they can.
 * @param {Setup} setup
 * @param {string[]} held
 * @param {string} bonus
 */
export function whyNot(setup, held, bonus) {
  if (held.includes(bonus)) return "";
  const { excludes, mostQuads } = handPayout(setup);
  const rival = held.find(
    (one) => excludes[one]?.includes(bonus) || excludes[bonus]?.includes(one),
  );
  if (rival) return t("Not with {bonus}", { bonus: termOf(rival) });
  return isQuad(bonus) && held.filter(isQuad).length >= mostQuads ? t("More than ten cards") : "";
}
