// An unsent hand in the reader's words, and what the voice calls, which is always Cantonese.
import { listed, t } from "../../js/core/words.js";
import { callAdjustment } from "../../js/entry/adjustment-words.js";
import { timesAt, winnerOf } from "./step.js";

/** @import { Setup, TableEvent } from "../../js/core/types.js" */
/** @import { Parts } from "../../js/sync/types.js" */

/** @param {Setup} table @param {TableEvent} hand */
const losers = (table, { cards_left: left }) =>
  table.seats
    .map((player, seat) => ({
      name: table.players[player].name,
      cards: left[seat],
      times: timesAt(table, left[seat]),
    }))
    .filter(({ cards }) => cards);

/** @type {Parts["describe"]} */
export function describe(table, hand) {
  const named = [t("doubled"), t("trebled"), t("quadrupled")];
  const details = losers(table, hand).map(({ name, cards, times }) =>
    times === 1
      ? t("{name} has {cards} left", { name, cards })
      : t("{name} has {cards} left ({times})", {
          name,
          cards,
          times: named[times - 2] ?? `×${times}`,
        }),
  );
  const liable = table.players[hand.liable];
  // First, since the table's bottom line may have no room for the end.
  if (liable) details.unshift(t("{name} pays for all", { name: liable.name }));
  const { name } = table.players[winnerOf(table, hand)];
  return t("{name} goes out: {details}", { name, details: listed(details) });
}

/** @type {Parts["call"]} */
export function call(table, event) {
  if (event.type === "adjustment") return callAdjustment(table, event);
  if (event.type !== "hand") return "";
  const fried = losers(table, event)
    .filter(({ times }) => times > 1)
    .map(({ name, times }) => `${name}${"雙三四"[times - 2] ?? times}炒`);
  const liable = table.players[event.liable];
  const winner = table.players[winnerOf(table, event)];
  return [`${winner.name}出晒`, ...fried, ...(liable ? [`${liable.name}包`] : [])].join("，");
}
