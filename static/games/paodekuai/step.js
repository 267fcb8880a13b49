// What each entry at a score table pays. The twin of score_table/entries.py and scoring.py.
import { areDistinct, check, checkSeated, net, others } from "../../js/sync/scores.js";
import { HAND_SIZE } from "./terms.js";

/** @import { Setup, TableEvent } from "../../js/core/types.js" */
/** @typedef {import("../../js/sync/scores.js").Payment & {reason: string, doubled: boolean}} Item */

const CARD_STAKE = 100;
const END_QUAD_STAKE = 1000;
const MIDDLE_QUAD_STAKE = 500;
const MIDDLE_QUADS = ["6", "7", "8", "9", "10", "J", "Q", "K"].map((rank) => `four_${rank}`);

/** @type {import("../../js/sync/types.js").Game["step"]} */
export function step(table, state, event) {
  if (event.type === "bomb") return [state, { deltas: net(bomb(event, table), table) }];
  const items = event.type === "hand" ? endingItems(event, table) : [];
  return [state, { deltas: net(items, table), endsHand: true }];
}

/** @param {Setup} table */
export function bombSizes({ rules, seats }) {
  const sizes = rules.bombs === "none" ? [] : rules.bombs === "four_only" ? [4] : [3, 4];
  return sizes.filter((size) => size === 3 || seats.length === 4);
}

/**
 * The 名堂 that count at this table, and what each other player pays for one.
 * @param {Setup["rules"]} rules
 * @returns {Record<string, number>}
 */
export function bonusStakes(rules) {
  /** @param {string} tick */
  const stakes = (tick) =>
    tick === "four_6_to_K"
      ? MIDDLE_QUADS.map((quad) => [quad, MIDDLE_QUAD_STAKE])
      : [[tick, tick.startsWith("four_") ? END_QUAD_STAKE : rules.bonus]];
  return Object.fromEntries(rules.bonuses.flatMap(stakes));
}

/** @param {TableEvent} event @param {Setup} table */
function bomb({ player, size }, table) {
  checkSeated(table, player);
  check(bombSizes(table).includes(size));
  const amount = size === 3 ? table.rules.bomb3 : table.rules.bomb4;
  return others(table, player).map((payer) => ({ payer, payee: player, amount }));
}

/** One card left pays nothing, and all ten (春天) pay double. @param {number} left */
const cardsStake = (left) => (left === 1 ? 0 : CARD_STAKE * left * (left === HAND_SIZE ? 2 : 1));

/**
 * @param {TableEvent} event
 * @param {Setup} table
 * @returns {Item[]}
 */
export function endingItems(event, table) {
  const { rules, seats } = table;
  /** @type {number[]} */
  const left = event.cards_left;
  /** @type {string[][]} */
  const bonuses = event.bonuses ?? seats.map(() => []);
  const stakes = bonusStakes(rules);
  check(left.length === seats.length && bonuses.length === seats.length);
  check(left.filter((count) => count === 0).length === 1);
  check(bonuses.every((held) => areDistinct(held) && held.every((bonus) => bonus in stakes)));
  if (typeof event.bird === "number") checkSeated(table, event.bird);

  /** @type {(reason: string, payer: number, payee: number, stake: number, on: boolean) => Item} */
  const item = (reason, payer, payee, stake, birdCounts) => {
    const doubled = birdCounts && [payer, payee].includes(event.bird);
    return { reason, payer, payee, amount: doubled ? 2 * stake : stake, doubled };
  };
  const winner = seats[left.indexOf(0)];
  const forCards = others(table, winner).map((loser) => {
    const count = left[seats.indexOf(loser)];
    const reason = count === HAND_SIZE ? "shut_out" : "cards";
    return item(reason, loser, winner, cardsStake(count), rules.bird);
  });
  const birdCounts = rules.bird && rules.bird_doubles_bonuses;
  const forBonuses = seats.flatMap((holder, seat) =>
    bonuses[seat].flatMap((bonus) =>
      others(table, holder).map((payer) => item(bonus, payer, holder, stakes[bonus], birdCounts)),
    ),
  );
  return [...forCards, ...forBonuses];
}
