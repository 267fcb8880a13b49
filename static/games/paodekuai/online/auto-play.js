import { sendWhile } from "./sending.js";
import { isMyTurn, playOf, turnKey } from "./view.js";

/** @import { Table } from "../../../js/sync/types.js" */

/** @param {import("./view.js").Play} play */
export const onAutoPlay = ({ you, seats }) => you !== null && seats[you].auto;

/** @param {Table} table */
export const mustPlay = ({ view }) => isMyTurn(playOf(view)) && !onAutoPlay(playOf(view));

/**
 * For a sheet that must not hide this player's turn, unless it was opened during it.
 * @param {Table} table
 * @param {() => void} listener
 * @returns {() => unknown} unsubscribes
 */
export function onNextTurn(table, listener) {
  const opened = mustPlay(table) && turnKey(table.view);
  return table.subscribe(() => mustPlay(table) && turnKey(table.view) !== opened && listener());
}

/**
 * Puts the seat that keeps everyone waiting on 托管.
 * @param {Table} table
 */
export function playFor(table) {
  const [turn, seat] = [turnKey(table.view), Number(playOf(table.view).turn)];
  const stillSilent = () => turnKey(table.view) === turn && !playOf(table.view).seats[seat].auto;
  return sendWhile(table, stillSilent, { type: "play_for", seat });
}

/**
 * Turns 托管 on or off for this player. While it is on the table moves quickly, so the request
 * often crosses a play.
 * @param {Table} table
 * @param {boolean} on
 */
export function setAutoPlay(table, on) {
  return sendWhile(table, () => onAutoPlay(playOf(table.view)) !== on, { type: "auto_play", on });
}
