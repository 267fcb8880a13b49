// What makes up a win's share: the horses and the table's multipliers.
import { points } from "../../js/core/amounts.js";
import { el } from "../../js/core/dom.js";
import { t } from "../../js/core/words.js";
import { pick, toggled } from "../../js/entry/questions.js";
import { WINDS, windOf } from "../mahjong/seats.js";
import { eventOf } from "./draft.js";
import { share, uncappedShare } from "./step.js";

/** @import { Asking } from "../../js/entry/types.js" */

/**
 * The winner's row of tiles, counted from the dealer. Tables differ on the dragons.
 * @param {Asking} asking
 */
function horseTiles({ setup, draft }) {
  if (setup.seats.length !== WINDS.length || draft.alsoWon.length) return null;
  const wind = windOf(setup, Number(draft.player));
  const numbers = [1, 5, 9].map((first) => first + wind).filter((number) => number <= 9);
  const tiles = [...numbers, WINDS[wind][0]].map((face) => el("b", {}, face));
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
 * `每份 (20 + 20 × 1) × 2 = 80`
 * @param {Asking} asking
 * @param {import("../../js/sync/types.js").Score | null} score
 */
export function shareSum({ setup, draft }, score) {
  const win = score && eventOf(setup, /** @type {any} */ (draft));
  if (!win || !["self_draw", "discard_win"].includes(win.type)) return null;
  const { rules } = setup;
  const factors = (win.multipliers ?? []).map(
    (/** @type {number} */ index) => rules.multipliers[index].times,
  );
  let sum = points(rules.win);
  if (win.horses) sum += ` + ${points(rules.horse)} × ${win.horses}`;
  if (factors.length) sum = [win.horses ? `(${sum})` : sum, ...factors].join(" × ");
  const paid = share(win, rules);
  if (paid < uncappedShare(win, rules)) {
    return t("Each share {sum}, capped at {cap}", { sum, cap: points(paid) });
  }
  const worked = win.horses || factors.length;
  return t("Each share {sum}", { sum: worked ? `${sum} = ${points(paid)}` : sum });
}
