// What the table will show once the unsent entries land. Only sums: every figure is the server's.

/** @import { Step, View } from "../core/types.js" */

const UNDO_DEPTH = 40;

/** @param {Step} step */
function reversed(step) {
  return { ...step, deltas: step.deltas.map((delta) => 0 - delta), hands: 0 - step.hands };
}

/**
 * A figure that only the server can know (the hand before an undone one) becomes NaN.
 * @param {View["players"][number]} player
 * @param {number} delta
 * @param {number} hands
 */
function moved(player, delta, hands) {
  const { total, last, this_hand: running } = player;
  const changes =
    hands > 0
      ? { last: running + delta, this_hand: 0 }
      : hands < 0
        ? { last: Number.NaN, this_hand: last + running + delta }
        : { this_hand: running + delta };
  return { ...player, total: total + delta, ...changes };
}

/**
 * @param {View} view
 * @param {import("./outbox.js").Unsent} entry
 * @returns {View}
 */
function advanced(view, { event, step }) {
  const undos = view.undo_steps ?? [];
  const redos = view.redo_steps ?? [];
  const undoing = event.type === "undo";
  const undo_steps = undoing ? undos.slice(1) : [reversed(step), ...undos].slice(0, UNDO_DEPTH);
  const kept = event.type === "redo" ? redos.slice(1) : [];
  const redo_steps = undoing ? [reversed(step), ...redos] : kept;
  return {
    ...view,
    version: view.version + 1,
    hand: view.hand + step.hands,
    players: view.players.map((player, index) =>
      moved(player, step.deltas[index] ?? 0, step.hands),
    ),
    latest: undoing ? (undo_steps[0]?.text ?? "") : step.text,
    undo_steps,
    redo_steps,
    can_undo: undo_steps.length > 0,
    can_redo: redo_steps.length > 0,
    // Badges follow from the game's rules, so they wait for the server.
    provisional: view.provisional || step.hands !== 0,
  };
}

/**
 * @param {View} view
 * @param {import("./outbox.js").Unsent[]} entries
 */
export function projected(view, entries) {
  let shown = view;
  for (const entry of entries) {
    // Behind the view, an entry has either landed or will be refused. Neither adds to the totals.
    if (entry.refused || entry.base !== shown.version) break;
    shown = advanced(shown, entry);
  }
  return shown;
}
