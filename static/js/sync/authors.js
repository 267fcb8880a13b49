// Telling this phone's entries from those of the others that score.
import { serverTime } from "../core/api.js";
import { newId } from "../core/ids.js";
import { load, save } from "../core/storage.js";
import { t } from "../core/words.js";

/** @import { By, Step, TableEvent, View } from "../core/types.js" */

/** Two phones that enter the same thing this close together most likely saw the same hand. */
const REPEAT_MS = 60_000;
const FORMAT = 1;

/** Where storage is blocked, the mark lasts as long as the page. */
const pageMark = newId().slice(0, 6);

/** Ends every id that this phone makes. `by` would not do: two phones can say the same. */
function phoneMark() {
  const stored = load("mark", FORMAT);
  if (stored) return stored;
  const mark = newId().slice(0, 6);
  return save("mark", FORMAT, mark) ? mark : pageMark;
}

export const ownId = () => newId() + phoneMark();

/**
 * Where one phone scores at a time, whatever a host entered is the present host's own.
 * @param {View} view
 * @param {Step} step one that the server has not sent has no id
 */
export const isAnothers = (view, { id, by }) =>
  Boolean(id && !id.endsWith(phoneMark()) && (view.anyone_scores || by?.host === false));

/**
 * @param {View} view
 * @param {By | null | undefined} by
 * @returns {string} empty where only the host has scored, or nobody is known
 */
export function authorOf(view, by) {
  if (!by || (by.host && by.player === null && !view.anyone_scores)) return "";
  return view.players[by.player ?? -1]?.name ?? (by.host ? t("Host") : t("Another phone"));
}

/** @param {number[]} deltas */
const gainers = (deltas) => `${deltas.flatMap((delta, player) => (delta > 0 ? player : []))}`;

/**
 * The horses or the faan may differ: two people can count one hand two ways.
 * @param {{event?: TableEvent | null, deltas: number[]}} one
 * @param {{event?: TableEvent | null, deltas: number[]}} other
 */
export const looksTheSame = (one, other) =>
  one.event?.type === other.event?.type && gainers(one.deltas) === gainers(other.deltas);

/**
 * Other phones' entries that may be the hand that this one is about to record, oldest first.
 * @param {View} view
 * @param {Step} entry
 * @param {number} openedAt the version at which this phone began on it
 * @returns {Step[]}
 */
export function mayRepeat(view, entry, openedAt) {
  const steps = view.undo_steps ?? [];
  return steps
    .filter((step, place) => steps.findIndex(({ seq }) => seq === step.seq) === place)
    .filter((step) => step.scoring && step.event && isAnothers(view, step))
    .map((step) => ({ ...step, deltas: step.deltas.map((delta) => 0 - delta) }))
    .filter(
      (step) =>
        Number(step.seq) > openedAt ||
        (serverTime() - Number(step.at) < REPEAT_MS && looksTheSame(step, entry)),
    )
    .reverse();
}
