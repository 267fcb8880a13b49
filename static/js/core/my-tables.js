// The tables that this phone has opened, newest first, and the last view of each.
import { forgetOffline } from "./offline-copy.js";
import { keysStarting, load, remove, save } from "./storage.js";

/**
 * @typedef {object} KnownTable
 * @property {string} token
 * @property {string} game
 * @property {string} name
 * @property {string[]} players
 * @property {"host" | "viewer"} role
 * @property {boolean} closed
 * @property {number} hand
 * @property {number} seen milliseconds since 1970
 */

const FORMAT = 1;
const MOST_TABLES = 50;

/** @returns {KnownTable[]} */
export function myTables() {
  const tables = load("tables", FORMAT);
  return Array.isArray(tables) ? tables.filter((table) => table?.token) : [];
}

/** @param {import("./types.js").View} view */
export function rememberTable(view) {
  const { token, game, name, role, closed, hand } = view;
  const players = view.seats.map((player) => view.players[player].name);
  const others = myTables().filter((table) => table.token !== token);
  const tables = [{ token, game, name, players, role, closed, hand, seen: Date.now() }, ...others];
  for (const oldest of tables.splice(MOST_TABLES)) remove(`view:${oldest.token}`);
  save("tables", FORMAT, tables);
}

/**
 * Unsent entries are left alone: only the host's own decision removes those.
 * @param {string} token
 */
export function forgetTable(token) {
  const others = myTables().filter((table) => table.token !== token);
  save("tables", FORMAT, others);
  remove(`view:${token}`);
  forgetOffline(`/t/${token}`);
}

/** @param {string} token */
export function unsentCount(token) {
  return keysStarting(`outbox:${token}:`).length;
}
