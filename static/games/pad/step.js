// What a round pays. The twin of step.py.
import { points } from "../../js/core/amounts.js";
import { t } from "../../js/core/words.js";
import { check, checkShare } from "../../js/sync/scores.js";

export const MOST_POINTS = 999_999_999;
export const rulesFitAnySeats = true;

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** A whole number, written as amounts are. @param {number} number */
export const whole = (number) => points(100 * number);

/** @type {import("../../js/sync/types.js").Game["step"]} */
export function step({ rules, seats, players }, state, round) {
  /** @type {number[]} */
  const won = round.points;
  const out = whole(Math.abs(sum(won)));
  const most = Math.max(...won.map(Math.abs));
  check(won.length === seats.length);
  check(sum(won) <= 0, t("The points must sum to zero: {out} more is won than lost.", { out }));
  check(sum(won) >= 0, t("The points must sum to zero: {out} more is lost than won.", { out }));
  check(most <= MOST_POINTS, t("The most is {limit}.", { limit: whole(MOST_POINTS) }));
  checkShare(most * rules.stake);
  const deltas = players.map((_, player) => (won[seats.indexOf(player)] ?? 0) * rules.stake);
  return [state, { deltas, endsHand: true }];
}
