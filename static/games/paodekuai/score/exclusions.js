// The 名堂 that one player cannot hold together. bonuses.py works them out, and the page has them.
import { embedded } from "../../../js/core/dom.js";
import { t } from "../../../js/core/words.js";
import { HAND_SIZE, termOf } from "../terms.js";

const MOST_QUADS = Math.floor(HAND_SIZE / 4);

/** @param {string} bonus */
const isQuad = (bonus) => bonus.startsWith("four_");

/**
 * Why a player who holds these 名堂 cannot hold this one too; empty if they can.
 * @param {import("../../../js/core/types.js").Setup} setup
 * @param {string[]} held
 * @param {string} bonus
 */
export function whyNot({ seats }, held, bonus) {
  if (held.includes(bonus)) return "";
  /** @type {Record<string, string[]>} */
  const excludes = embedded("exclusions")[seats.length];
  const rival = held.find(
    (one) => excludes[one]?.includes(bonus) || excludes[bonus]?.includes(one),
  );
  if (rival) return t("Not with {bonus}", { bonus: termOf(rival) });
  return isQuad(bonus) && held.filter(isQuad).length >= MOST_QUADS ? t("More than ten cards") : "";
}
