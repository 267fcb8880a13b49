// What the entry sheets of the mahjong games both ask.
import { t } from "../../js/core/words.js";
import { pick, seatOptions, toggled } from "../../js/entry/questions.js";
import { openEntry } from "../../js/entry/sheet.js";
import { roundNames } from "./words.js";

/** @import { Action, Asking, Questions } from "../../js/entry/types.js" */

/** No other player is chosen yet. */
export const NOBODY_ELSE = { other: null, alsoWon: [] };

/** @returns {Action[]} */
export const commonActions = () => [
  { value: "draw", label: t("Draw"), ownerless: true },
  { value: "false_win", label: t("False win"), rare: true },
  { value: "dealer", label: t("Make dealer"), rare: true, command: true },
];

/**
 * 自摸 and the three discarders together, so that either takes one tap.
 * @param {Asking} asking
 * @param {number | null | undefined} value the discarder, or the winner for a self-draw
 * @param {(player: number | null) => void} onChange
 */
export function whoseTile({ setup, draft }, value, onChange) {
  const hint = t("Discarded");
  const discarders = seatOptions(setup, draft.player).map((one) => ({ ...one, hint }));
  return pick({
    label: t("Self-draw, or who discarded?"),
    required: true,
    className: "flowing whose-tile",
    options: [{ value: draft.player, label: t("Self-draw") }, ...discarders],
    value,
    onChange,
  });
}

/**
 * The discarder, the liable player or a chase's target.
 * @param {Asking} asking
 * @param {string} label
 * @param {string} [nobody] the label of an option to name no one
 */
export function whichOther({ setup, draft, change }, label, nobody) {
  /** @type {{value: number | null, label: string}[]} */
  const options = seatOptions(setup, draft.player);
  return pick({
    label,
    required: true,
    options: nobody ? [{ value: null, label: nobody }, ...options] : options,
    value: draft.other,
    onChange: (other) => change(withOther(draft, other)),
  });
}

/**
 * @param {Record<string, any>} draft
 * @param {number | null} other
 */
export function withOther({ alsoWon }, other) {
  return { other, alsoWon: alsoWon.filter((/** @type {number} */ one) => one !== other) };
}

/**
 * The answers stand, but for a role that the new owner held: the two were mixed up, so they swap.
 * @param {Asking["draft"]} draft
 * @param {number} owner
 */
export function withOwner({ player, other, alsoWon }, owner) {
  if (player === null) return {};
  const swapped = other === owner ? player : other === player ? owner : other;
  return withOther(
    { alsoWon: alsoWon.filter((/** @type {number} */ one) => one !== owner) },
    swapped,
  );
}

/**
 * For a draft whose `other` is the discarder, or the winner for a self-draw.
 * @param {Asking} asking
 */
export function selfDrawOrDiscarder(asking) {
  const { draft, change } = asking;
  return whoseTile(asking, draft.other ?? undefined, (other) =>
    change(other === draft.player ? { other, alsoWon: [] } : withOther(draft, other)),
  );
}

/** @param {Asking} asking */
export function whichRound({ draft, change }) {
  const options = roundNames().map((label, value) => ({ value, label }));
  const onChange = (/** @type {number} */ round) => change({ round });
  return pick({ label: t("Which round?"), options, value: draft.round, onChange });
}

/** @param {Asking} asking @param {boolean} [several] can win on one tile */
export function whoElseWon({ setup, draft, change }, several = setup.rules.multi_win) {
  if (!several) return null;
  return pick({
    label: t("Who else won on it?"),
    options: seatOptions(setup, draft.player).map((option) => ({
      ...option,
      disabled: option.value === draft.other,
    })),
    value: draft.alsoWon,
    onChange: (player) => change({ alsoWon: toggled(draft.alsoWon, player) }),
  });
}

/**
 * The button in the middle of the felt.
 * @param {any} table
 * @param {Questions} questions
 */
export function confirmDraw(table, questions) {
  const onConfirm = (/** @type {object} */ event) => table.record(event);
  const request = { setup: table.shown, table, event: { type: "draw" }, fixed: true, onConfirm };
  openEntry(request, questions);
}

/** Where the deal goes round. @param {import("../../js/core/types.js").View} view */
export const drawSeatsNote = ({ round, dealer_streak, dealer, seats }) =>
  round || dealer_streak || dealer !== seats[0] ? t("Play starts again from the East round.") : "";
