// Whose phone this is. It only orders the settle-up screen, and grants nothing.
import { load, save } from "../core/storage.js";

/** @import { View } from "../core/types.js" */

const KEY = "whose-phone";
const FORMAT = 1;
const TABLES_KEPT = 20;

/** @returns {{name: string, tables: [string, number | null][]}} */
const stored = () => load(KEY, FORMAT) ?? { name: "", tables: [] };

/**
 * Enough to know a table again, and too little to open it.
 * @param {View} view
 */
const tableKey = (view) => view.token.slice(0, 6);

/** @type {Map<string, number | null>} For a phone whose storage is blocked. */
const pickedHere = new Map();

/**
 * The player picked at this table, or else the one who goes by the name picked last.
 * @param {View} view
 * @returns {number | null}
 */
export function ownPlayer(view) {
  const { name, tables } = stored();
  const picked = new Map([...tables, ...pickedHere]).get(tableKey(view));
  const namesake = view.players.findIndex((player) => player.named && player.name === name);
  const player = picked === undefined ? (view.play?.you ?? namesake) : picked;
  return view.players[player] ? player : null;
}

/**
 * @param {View} view
 * @param {number | null} player null asks again
 */
export function pickOwnPlayer(view, player) {
  const before = stored();
  const key = tableKey(view);
  const who = player === null ? undefined : view.players[player];
  const others = before.tables.filter(([other]) => other !== key);
  pickedHere.set(key, player);
  save(KEY, FORMAT, {
    name: who?.named ? who.name : before.name,
    tables: [[key, player], ...others].slice(0, TABLES_KEPT),
  });
}
