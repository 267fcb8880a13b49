// The online part of a view. A player is a seat number here.

/** @import { View } from "../../../js/core/types.js" */

/**
 * @typedef {object} Move
 * @property {number} number from 1 in its hand
 * @property {number} player
 * @property {string[]} cards
 * @property {string} shape
 * @property {number[]} passed who could not beat it
 * @property {boolean} takes_trick
 * @property {boolean} last_card
 * @property {number[] | null} bomb what it was paid
 */

/**
 * @typedef {object} Result
 * @property {number} hand
 * @property {number | null} winner null if the hand was abandoned
 * @property {string[][] | null} left
 * @property {number | null} bird
 * @property {import("../itemised.js").Item[]} items
 * @property {number[]} deltas
 */

/**
 * @typedef {object} Seat
 * @property {boolean} taken
 * @property {boolean} kept for someone from the last match
 * @property {string | null} bot
 * @property {string} avatar
 * @property {boolean} auto
 * @property {boolean} absent it went on 托管 without asking
 * @property {{seq: number, hand: number}[]} moved its last few moves to another phone
 */

/**
 * @typedef {object} Play
 * @property {"waiting" | "playing" | "finished"} phase of the hand
 * @property {boolean} match_over
 * @property {number | null} you
 * @property {number | null} kept_for_you
 * @property {number | null} turn
 * @property {string[]} cards
 * @property {boolean} face_down
 * @property {number[] | null} counts
 * @property {number[]} last_card
 * @property {{player: number, cards: string[], shape: string} | null} to_beat
 * @property {string[][]} legal
 * @property {number[]} hints
 * @property {boolean} must_open
 * @property {boolean} must_play_highest
 * @property {Move[]} moves the last few
 * @property {Seat[]} seats
 * @property {boolean} can_deal
 * @property {number} hands_played
 * @property {number | null} timeout
 * @property {Result | null} result
 */

/**
 * @param {View} view
 * @returns {Play}
 */
export const playOf = (view) => view.play;

/** @param {View} view */
export const namesOf = (view) => view.players.map(({ name }) => name);

/**
 * The hand whose cards are on the table.
 * @param {View} view
 */
export const handOnShow = (view) => playOf(view).result?.hand ?? view.hand;

/**
 * The hand that was last played out or abandoned, or 0.
 * @param {View} view
 */
export const lastEnded = (view) => playOf(view).result?.hand ?? playOf(view).hands_played;

/** @param {Play} play */
export const isMyTurn = ({ you, turn }) => you !== null && you === turn;

/** @param {Play} play */
export const inLobby = ({ phase }) => phase === "waiting";

/** @param {Seat} seat */
export const isFree = ({ taken, kept }) => !taken && !kept;

/**
 * Whether this phone may be the new one of somebody who sits here.
 * @param {Play} play
 */
export const hasMovableSeat = ({ you, kept_for_you, seats }) =>
  you === null && kept_for_you === null && seats.some(({ taken, bot }) => taken && !bot);

/**
 * Differs for every turn of a match, and for nothing else.
 * @param {View} view
 */
export function turnKey(view) {
  const { phase, moves } = playOf(view);
  return `${view.hand}/${phase}/${moves.at(-1)?.number ?? 0}`;
}

/**
 * Draws now, and whenever `facts` changes. The table also reports its connection and this phone's
 * switches, and a redraw would restart animations.
 * @param {import("../../../js/sync/types.js").Table} table
 * @param {(view: View) => unknown} facts
 * @param {(view: View) => void} draw
 */
export function whenChanged(table, facts, draw) {
  let drawn = "";
  function look() {
    const now = JSON.stringify([facts(table.view)]);
    if (now === drawn) return;
    drawn = now;
    draw(table.view);
  }
  table.subscribe(look);
  look();
}
