// What the table will show once the unsent events land. Only sums: every figure is the server's.

/** @import { Step, View } from "../core/types.js" */

/**
 * The step that takes this one back.
 * @param {Step} step
 * @param {View} view from before the step
 * @returns {Step}
 */
function reversed(step, view) {
  const names = step.marks && !view.marksUnknown && Object.keys(step.marks);
  return {
    ...step,
    deltas: step.deltas.map((delta) => 0 - delta),
    hands: 0 - step.hands,
    marks: names ? Object.fromEntries(names.map((name) => [name, view[name]])) : undefined,
  };
}

/**
 * A figure that only the server can know (the hand before an undone one) becomes NaN.
 * @param {View["players"][number]} player
 * @param {number} delta
 * @param {Step} step
 */
function moved(player, delta, { hands, corrected_at }) {
  const { total, last, this_hand: running } = player;
  const changes = corrected_at
    ? { last: Number.NaN, this_hand: Number.NaN }
    : hands > 0
      ? { last: running + delta, this_hand: 0 }
      : hands < 0
        ? { last: Number.NaN, this_hand: last + running + delta }
        : { this_hand: running + delta };
  return { ...player, total: total + delta, ...changes };
}

/**
 * @param {View} view
 * @param {import("./outbox.js").Unsent} entry
 */
function stepsAfter(view, { event: { type }, step }) {
  const { undo_steps: undos = [], redo_steps: redos = [] } = view;
  const { undo_count: done = undos.length, redo_count: undone = redos.length } = view;
  const back = reversed(step, view);
  if (type === "undo") {
    return {
      undo_steps: undos.slice(1),
      undo_count: done - 1,
      redo_steps: [back, ...redos],
      redo_count: undone + 1,
      latest: undos[1]?.text ?? "",
    };
  }
  return {
    undo_steps: [back, ...undos].slice(0, view.limits.undo_steps),
    undo_count: Math.min(done + 1, view.limits.undo_steps),
    redo_steps: type === "redo" ? redos.slice(1) : [],
    redo_count: type === "redo" ? undone - 1 : 0,
    latest: step.text,
  };
}

/**
 * @param {View} view
 * @param {import("./outbox.js").Unsent} entry
 * @returns {View}
 */
function advanced(view, entry) {
  const { step } = entry;
  return {
    ...view,
    ...step.marks,
    ...(step.scoring && stepsAfter(view, entry)),
    version: view.version + 1,
    hand: view.hand + step.hands,
    players: view.players.map((player, index) => moved(player, step.deltas[index] ?? 0, step)),
    marksUnknown: view.marksUnknown || (step.scoring && !step.marks),
    // A player's badges follow from the game's rules, so they wait for the server.
    provisional: view.provisional || step.hands !== 0,
  };
}

/**
 * @param {View} view
 * @param {import("./outbox.js").Unsent[]} entries
 * @param {import("./outbox.js").TakenBack | null} takenBack
 * @returns {View}
 */
export function projected(view, entries, takenBack) {
  let shown = view;
  for (const entry of entries) {
    // Behind the view, an entry has either landed or will be refused. Neither adds to the totals.
    if (entry.refused || entry.base !== shown.version) break;
    shown = advanced(shown, entry);
  }
  if (!view.undo_steps) return shown;
  if (takenBack?.base === shown.version) {
    const { sent, steps } = takenBack;
    const known = shown.redo_steps?.slice(0, sent) ?? [];
    const redo_steps = known.length < sent ? known : [...known, ...steps];
    shown = { ...shown, redo_steps, redo_count: sent + steps.length };
  }
  return { ...shown, can_undo: shown.undo_count > 0, can_redo: shown.redo_count > 0 };
}

/**
 * A view names only the nearest steps. Those beyond them are the ones that an earlier view named.
 * @param {View} view
 * @param {View} earlier
 * @returns {View}
 */
export function withEarlierSteps(view, earlier) {
  /** @param {"undo" | "redo"} way */
  const extended = (way) => {
    const near = view[`${way}_steps`] ?? [];
    // Whatever lies beyond a redo step may have been replaced in views that were skipped.
    const trusted = way === "undo" || view.version - earlier.version <= 1;
    const known = (trusted && earlier[`${way}_steps`]) || [];
    const places = near.map(({ seq, corrected_at }) =>
      known.findIndex((step) => step.seq === seq && step.corrected_at === corrected_at),
    );
    const last = places.at(-1) ?? -1;
    const beyond = last < 0 || near.some((step) => !step.scoring) ? [] : known.slice(last + 1);
    const marked = near.map((step, at) => ({ marks: known[places[at]]?.marks, ...step }));
    return [...marked, ...beyond].slice(0, view[`${way}_count`]);
  };
  return view.undo_steps
    ? { ...view, undo_steps: extended("undo"), redo_steps: extended("redo") }
    : view;
}
