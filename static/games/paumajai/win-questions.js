// What makes up a win's share: the horses and the table's multipliers.
import { MAX_AMOUNT, points } from "../../js/core/amounts.js";
import { el } from "../../js/core/dom.js";
import { t } from "../../js/core/words.js";
import { shareOf } from "../../js/entry/pricer.js";
import { pick, toggled } from "../../js/entry/questions.js";
import { WINDS, windOf } from "../mahjong/seats.js";
import { eventOf } from "./draft.js";

/** @import { Asking } from "../../js/entry/types.js" */

/**
 * The winner's row of tiles, counted from the dealer. Tables differ on the dragons.
 * @param {Asking} asking
 */
function horseTiles({ setup, draft }) {
  const known = setup.seats.includes(setup.dealer) && !setup.marksUnknown;
  if (!known || setup.seats.length !== WINDS.length || draft.alsoWon.length) return null;
  const wind = windOf(setup, Number(draft.player));
  const numbers = [1, 5, 9].map((first) => first + wind).filter((number) => number <= 9);
  const tiles = [...numbers, WINDS[wind]].map((face) => el("b", {}, face));
  return el("p", { class: "horse-tiles" }, t("Tiles that hit"), tiles);
}

/** @param {Asking} asking */
export function howManyHorses(asking) {
  const { setup, draft, change } = asking;
  const counts = setup.rules.max_horses + 1;
  if (counts === 1 || !(draft.kind === "self_draw" || setup.rules.horses_on_discard)) return null;
  const question = pick({
    label: t("Horses"),
    required: true,
    className: "numbers horses",
    options: Array.from({ length: counts }, (_, value) => ({ value, label: `${value}` })),
    columns: Math.min(counts, 5),
    value: draft.horses,
    onChange: (horses) => change({ horses }),
  });
  const tiles = horseTiles(asking);
  if (tiles) question.firstChild?.after(tiles);
  return question;
}

/** @param {Asking} asking */
export function whichMultipliers({ setup, draft, change }) {
  /** @type {{name: string, times: number}[]} */
  const named = setup.rules.multipliers;
  if (!named.length) return null;
  return pick({
    label: t("Multipliers"),
    className: "flowing",
    options: named.map(({ name, times }, value) => ({ value, label: name, hint: `×${times}` })),
    value: draft.multipliers,
    onChange: (index) => change({ multipliers: toggled(draft.multipliers, index) }),
  });
}

/**
 * `每份 (20 + 20 × 1) × 2 = 80`, read off the payouts.
 * @param {Asking} asking
 * @param {import("../../js/entry/pricer.js").Price | null} price
 */
export function shareSum({ setup, draft }, price) {
  const share = price?.payments[0]?.pay.share;
  const event = share?.times && eventOf(setup, /** @type {any} */ (draft));
  if (!event) return null;
  const factors = (event.multipliers ?? []).map(
    (/** @type {number} */ index) => share.times.multipliers[index],
  );
  let sum = points(share.fixed);
  if (event.horses) sum += ` + ${points(share.per.horses)} × ${event.horses}`;
  if (factors.length) sum = [event.horses ? `(${sum})` : sum, ...factors].join(" × ");
  const paid = shareOf(share, event);
  if (paid !== shareOf({ ...share, cap: Infinity }, event)) {
    return t("Each share {sum}, capped at {cap}", { sum, cap: points(paid) });
  }
  const worked = event.horses || factors.length;
  return t("Each share {sum}", { sum: worked ? `${sum} = ${points(paid)}` : sum });
}

/**
 * @param {Asking} asking
 * @param {import("../../js/entry/pricer.js").Price | null} price
 */
export function pastTheLimit({ draft }, price) {
  const multiplied = ["win", "liable"].includes(draft.action) && draft.multipliers.length;
  const limit = points(MAX_AMOUNT);
  return multiplied && !price ? t("A share can be at most {limit} points.", { limit }) : "";
}
