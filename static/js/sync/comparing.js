// Where a hand's price depends on the hands before it, two entries compare only at one place.
import { looksTheSame } from "./authors.js";
import { foreseeIfAllowed } from "./foreseeing.js";
import { after } from "./projection.js";

/** @import { TableEvent, View } from "../core/types.js" */

/** @typedef {{event?: TableEvent | null, text: string, deltas: number[]}} Entry */

/**
 * An entry as it would be in place of the rival that it most likely repeats. It stays as it is if
 * the phone cannot go back that far.
 * @param {import("./types.js").Parts} parts
 * @param {View} view
 * @param {Entry} own
 * @param {(Entry & {seq?: number})[]} rivals oldest first
 * @returns {Entry}
 */
export function inPlaceOf(parts, view, own, rivals) {
  const twin = rivals.filter((rival) => looksTheSame(rival, own)).at(-1) ?? rivals.at(-1);
  const steps = view.undo_steps ?? [];
  const place = steps.findIndex(({ seq, corrects }) => seq === twin?.seq && !corrects);
  const back = steps.slice(0, place + 1);
  if (!own.event || !back.length || !back.every(({ leaves }) => leaves)) return own;
  const then = back.reduce((later, step) => after(later, step, parts.game.view), view);
  return foreseeIfAllowed(parts, { ...then, closed: false }, own.event) ?? own;
}
