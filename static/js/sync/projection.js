// What the table will show once the unsent events land.

/** @import { Step, TableEvent, View } from "../core/types.js" */
/** @import { TakenBack, Unsent } from "./outbox.js" */

/**
 * The game's own part. It arrives after the first paint, which makes do with what was stored.
 * @typedef {object} Foresight
 * @property {(view: View, event: TableEvent) => Step | null} step
 * @property {import("./types.js").Game["view"]} [view]
 */

/**
 * Whether the phone can take this step alone. Earlier releases stored only `scoring`.
 * @param {Step | undefined} step
 */
export const isForeseen = (step) => Boolean(step?.foreseen ?? step?.scoring);

/** @param {Unsent} entry */
export const isStep = ({ event }) => event.type === "undo" || event.type === "redo";

/**
 * A change and the step that withdraws it come to nothing, for as long as both are waiting.
 * @param {Unsent} entry either of them
 * @param {Unsent[]} entries
 */
export const isWithdrawn = (entry, entries) =>
  entries.some(({ id, withdraws }) => withdraws === entry.id || id === entry.withdraws);

/**
 * The step that takes this one back.
 * @param {Step} step
 * @param {View} view from before the step
 * @returns {Step}
 */
function reversed(step, { state, seats, players }) {
  const roster = players.map(({ name, named, guest }) => ({ name, named, guest }));
  return {
    ...step,
    deltas: step.deltas.map((delta) => 0 - delta),
    hands: 0 - step.hands,
    leaves: {
      state,
      last: players.map((player) => player.last),
      this_hand: players.map((player) => player.this_hand),
      ...(step.leaves?.seats && { seats, roster }),
    },
  };
}

/**
 * @param {View} view
 * @param {string} type
 * @param {Step} step
 */
function stepsAfter(view, type, step) {
  const { undo_steps: undos = [], redo_steps: redos = [] } = view;
  const { undo_count: done = undos.length, redo_count: undone = redos.length } = view;
  const back = reversed(step, view);
  if (type === "undo") {
    const newest = undos.slice(1).find((one) => !one.corrects);
    return {
      undo_steps: undos.slice(1),
      undo_count: done - 1,
      redo_steps: [back, ...redos],
      redo_count: undone + 1,
      latest: step.corrects ? view.latest : (newest?.text ?? ""),
    };
  }
  return {
    undo_steps: [back, ...undos].slice(0, view.limits.undo_steps),
    undo_count: Math.min(done + 1, view.limits.undo_steps),
    redo_steps: type === "redo" ? redos.slice(1) : [],
    redo_count: type === "redo" ? undone - 1 : 0,
    latest: step.corrects ? view.latest : step.text,
  };
}

/**
 * @param {View} view
 * @param {Step} step
 * @param {Foresight["view"]} [gameView]
 * @returns {View}
 */
export function after(view, { deltas, hands, leaves }, gameView) {
  const players = (leaves?.roster ?? view.players).map(({ name, named, guest }, index) => {
    const { total = 0, last = 0, this_hand = 0, guest: _, ...own } = view.players[index] ?? {};
    return {
      ...own,
      name,
      named,
      ...(guest && { guest }),
      total: total + (deltas[index] ?? 0),
      last: leaves?.last[index] ?? last,
      this_hand: leaves?.this_hand[index] ?? this_hand,
    };
  });
  const { state = view.state, seats = view.seats } = leaves ?? {};
  const next = {
    ...view,
    version: view.version + 1,
    hand: view.hand + hands,
    state,
    seats,
    players,
  };
  const own = gameView?.(next, state);
  if (!own) return next;
  const badged = players.map((player, index) => ({ ...player, ...own.players[index] }));
  return { ...next, ...own.table, players: badged };
}

/**
 * @param {View} view
 * @param {Unsent} entry
 * @param {Foresight} [foresight]
 */
function advanced(view, { event, step: stored }, foresight) {
  if (!isForeseen(stored)) return { ...view, version: view.version + 1 };
  const { type } = event;
  const fresh =
    type === "undo" || type === "redo" ? view[`${type}_steps`]?.[0] : foresight?.step(view, event);
  const step = fresh?.leaves ? fresh : stored;
  return { ...after(view, step, foresight?.view), ...stepsAfter(view, type, step) };
}

/**
 * @param {View} view
 * @param {Unsent[]} entries
 * @param {TakenBack | null} takenBack
 * @param {Foresight} [foresight]
 * @returns {View}
 */
export function projected(view, entries, takenBack, foresight) {
  let shown = view;
  // Only a phone that may score is told the state.
  let knowsTheTable = "state" in view;
  for (const entry of entries) {
    // Behind the view, an entry has either landed or will be refused. Neither adds to the totals.
    if (entry.refused || entry.base !== shown.version) break;
    knowsTheTable &&= isForeseen(entry.step) || isWithdrawn(entry, entries);
    shown = advanced(shown, entry, knowsTheTable ? foresight : undefined);
    if (entries.some((one) => one.id === entry.withdraws && !isStep(one))) {
      // On the server, the change will have pushed out the oldest undo, and be the only redo.
      const undo_count = Math.min(shown.undo_count, view.limits.undo_steps - 1);
      shown = { ...shown, undo_count, redo_steps: [entry.step], redo_count: 1 };
    }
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
    const last = near.length ? known.findIndex(({ id }) => id === near.at(-1)?.id) : -1;
    const beyond = last >= 0 && near.every(isForeseen) ? known.slice(last + 1) : [];
    return [...near, ...beyond].slice(0, view[`${way}_count`]);
  };
  return view.undo_steps
    ? { ...view, undo_steps: extended("undo"), redo_steps: extended("redo") }
    : view;
}
