// An entry while it is being picked, and its way to and from an event.
import { parseAmount, points } from "../../js/core/amounts.js";
import { portion } from "./step.js";

/** @import { Setup, TableEvent } from "../../js/core/types.js" */
/** @import { Win } from "./words.js" */

/**
 * @typedef {object} Hand
 * @property {number} [faan] missing while it has to be counted again
 * @property {string[]} [patterns]
 * @property {boolean} [selfDraw] how it was won, if the faan were counted from that
 */
/**
 * @typedef {object} Draft
 * @property {string} action `win`, `liable`, `false_win`, `draw` or `dealer`
 * @property {number | null} player
 * @property {number | null} other the discarder or the liable player; the winner for a self-draw
 * @property {number[]} alsoWon
 * @property {Hand | undefined} hand the player's
 * @property {Record<number, Draft["hand"]>} otherHands by winner
 * @property {boolean} liable
 * @property {string} amount as typed
 * @property {number} round
 */

/**
 * @param {Setup & {round?: number}} setup
 * @param {TableEvent} [event]
 * @param {number} [player]
 * @returns {Draft}
 */
export function draftOf(setup, event = { type: "discard_win" }, player = undefined) {
  /** @type {Win[]} */
  const wins = event.type === "self_draw" ? [event] : (event.wins ?? []);
  const [first, ...others] = wins.map((one) =>
    one.patterns?.length ? { ...one, selfDraw: event.type === "self_draw" } : one,
  );
  const win = ["self_draw", "discard_win"].includes(event.type);
  return {
    action: typeof event.payer === "number" ? "liable" : win ? "win" : event.type,
    player: first?.winner ?? event.player ?? player ?? null,
    other: event.discarder ?? event.payer ?? event.winner ?? null,
    alsoWon: others.map(({ winner }) => winner),
    hand: first,
    otherHands: Object.fromEntries(others.map((one) => [one.winner, one])),
    liable: Boolean(event.liable),
    amount: points(event.amount ?? portion(setup.rules, setup.rules.max_faan)),
    round: setup.round ?? 0,
  };
}

/** @param {Draft | Record<string, any>} draft */
export const isSelfDraw = ({ action, player, other }) => action === "liable" || other === player;

/**
 * @param {Draft | Record<string, any>} draft
 * @param {number} winner
 * @returns {Draft["hand"]}
 */
export const handOf = ({ player, hand, otherHands }, winner) =>
  winner === player ? hand : otherHands[winner];

const OF_ONE_SEAT = ["seat_wind", "own_flower", "heavenly", "earthly"];

/**
 * The hand, once the win turns out to be this player's. Winds and flowers count by the seat, and
 * the patterns do not say what another seat would have got, so a counted hand is counted again.
 * @param {Draft} draft
 * @param {number} owner
 * @returns {Draft["hand"]}
 */
export function handFor({ player, hand, alsoWon, otherHands }, owner) {
  if (alsoWon.includes(owner)) return otherHands[owner];
  if (owner === player || hand?.selfDraw === undefined) return hand;
  const patterns = hand.patterns?.filter((key) => !OF_ONE_SEAT.includes(key));
  return { patterns, selfDraw: hand.selfDraw };
}

/**
 * @param {Setup} setup
 * @param {Draft} draft
 * @returns {TableEvent | null}
 */
function winOf({ rules }, draft) {
  const { action, player, other, alsoWon } = draft;
  const wins = [Number(player), ...alsoWon].map((winner) => {
    const { faan, patterns } = handOf(draft, winner) ?? {};
    return { winner, faan, ...(patterns?.length && { patterns }) };
  });
  if (other === null || wins.some(({ faan }) => faan === undefined)) return null;
  if (isSelfDraw(draft)) {
    return { type: "self_draw", ...wins[0], ...(action === "liable" && { payer: other }) };
  }
  const liable = draft.liable && rules.discarder_pays === "half" && wins.length === 1;
  return { type: "discard_win", discarder: other, wins, ...(liable && { liable }) };
}

/**
 * @param {Setup} setup
 * @param {Draft} draft
 * @returns {TableEvent | null}
 */
export function eventOf(setup, draft) {
  const { action, player, round } = draft;
  const { amount, error } = parseAmount(draft.amount);
  switch (action) {
    case "draw":
      return { type: action };
    case "false_win":
      return error ? null : { type: action, player, amount };
    case "dealer":
      return { type: action, player, round };
    default:
      return winOf(setup, draft);
  }
}
