// What the server will make of an event, by the game's own step. The server stays the judge.
import { t } from "../core/words.js";
import { describeAdjustment, scoreAdjustment } from "./adjustments.js";
import { check } from "./scores.js";
import { SEATING, seated } from "./seating.js";

/** @import { Setup, Step, TableEvent, View } from "../core/types.js" */
/** @import { Game, Parts, Score } from "./types.js" */

/**
 * Plays a scoring entry, or one of the game's commands, as a new one. It throws a refusal.
 * @param {Game} game
 * @param {Setup} table now, or at some point in the past
 * @param {TableEvent} event
 * @returns {[state: any, score: Score]}
 */
export function play(game, table, event) {
  if (event.type === "adjustment") return [table.state, scoreAdjustment(table, event)];
  const played = game.step(table, table.state, event);
  game.checkNew?.(table, table.state, event);
  return played;
}

/**
 * @param {Pick<Parts, "game" | "describe">} parts
 * @param {View} view
 * @param {TableEvent} event a scoring entry, a command of the game's, or a change of seats
 * @returns {Step | null} null if only the server can tell. It throws a refusal
 */
export function foresee({ game, describe }, view, event) {
  const last = view.players.map((player) => player.last);
  const this_hand = view.players.map((player) => player.this_hand);
  const common = { seq: view.version + 1, event, foreseen: true };
  if (SEATING.includes(event.type)) {
    const change = seated(view, event);
    if (!change) return null;
    const { seats, roster, text } = change;
    if (seats.length !== view.seats.length && !game.rulesFitAnySeats) return null;
    const after = { ...view, seats, players: roster };
    const state = game.carryOver?.(view.state, view, after) ?? view.state;
    const leaves = { state, last, this_hand, seats, roster };
    return { ...common, deltas: [], hands: 0, text, scoring: false, leaves };
  }

  const scoring = !game.commands?.includes(event.type);
  check(!(scoring && view.closed), t("The table is closed. Reopen it to go on scoring."));
  const [state, { deltas, endsHand, remarks = [] }] = play(game, view, event);
  const running = this_hand.map((amount, player) => amount + (deltas[player] ?? 0));
  return {
    ...common,
    deltas,
    hands: endsHand ? 1 : 0,
    text:
      event.type === "adjustment"
        ? describeAdjustment(view, event)
        : describe(view, event, remarks),
    scoring,
    remarks,
    leaves: endsHand
      ? { state, last: running, this_hand: running.map(() => 0) }
      : { state, last, this_hand: running },
  };
}

/**
 * The same, for an event that was made earlier and may no longer fit.
 * @type {typeof foresee}
 */
export function foreseeIfAllowed(parts, view, event) {
  try {
    return foresee(parts, view, event);
  } catch (error) {
    if (/** @type {any} */ (error).code === "refused_here") return null;
    throw error;
  }
}
