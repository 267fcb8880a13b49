// An unsent round in the reader's words, and what the voice calls, which is always Cantonese.
import { points, signed } from "../../js/core/amounts.js";
import { listed, t } from "../../js/core/words.js";
import { callAdjustment } from "../../js/entry/adjustment-words.js";

/** @import { Setup, TableEvent } from "../../js/core/types.js" */
/** @import { Parts } from "../../js/sync/types.js" */

/** The biggest winner first. @param {Setup} table @param {TableEvent} round */
const moved = ({ seats, players }, round) =>
  seats
    .map((player, seat) => ({ name: players[player].name, won: round.points[seat] }))
    .filter(({ won }) => won)
    .sort((one, other) => other.won - one.won);

/** @type {Parts["describe"]} */
export function describe(table, round) {
  const results = moved(table, round).map(({ name, won }) =>
    t("{name} {points}", { name, points: signed(100 * won) }),
  );
  if (!results.length) return t("A level round");
  const { stake } = table.rules;
  if (stake === 100) return t("Round: {results}", { results: listed(results) });
  const stakes = t("{amount} a point", { amount: points(stake) });
  return t("Round at {stakes}: {results}", { stakes, results: listed(results) });
}

/** @type {Parts["call"]} */
export function call(table, event) {
  if (event.type === "adjustment") return callAdjustment(table, event);
  if (event.type !== "round") return "";
  const winners = moved(table, event).filter(({ won }) => won > 0);
  return winners.map(({ name, won }) => `${name}贏${won}`).join("，") || "打和";
}
