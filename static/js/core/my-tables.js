// The tables that this phone has opened, last opened first.
import { forgetOffline } from "./offline-copy.js";
import { keysStarting, load, remove, rename, save } from "./storage.js";

/**
 * The optional fields are missing from a row that release 1 stored.
 * @typedef {object} KnownTable
 * @property {string} token
 * @property {string} game
 * @property {string} name
 * @property {string[]} players those with a seat
 * @property {"host" | "viewer"} role
 * @property {boolean} closed
 * @property {number} hand
 * @property {number} seen when it was last opened, in milliseconds since 1970
 * @property {number} [played] when this phone first saw it at this version
 * @property {boolean} [changed] this phone has seen it at another version
 * @property {number} [version]
 * @property {string} [night] the same for a table and its copies
 * @property {string} [date] the night's own, as `2025-11-30`
 * @property {boolean} [seated] this phone holds a seat
 * @property {string[]} [people] everyone who was given a name
 * @property {boolean} [gone] its link was replaced, or it was deleted
 */

/** @import { View } from "./types.js" */

const FORMAT = 1;
const MOST_TABLES = 50;

/** @returns {KnownTable[]} */
export function myTables() {
  const stored = load("tables", FORMAT);
  const tables = Array.isArray(stored)
    ? stored.filter((table) => table?.token && Array.isArray(table.players))
    : [];
  // Earlier releases took a dead link off the list even if entries were waiting for it.
  for (const [, token] of keysStarting("outbox:").map((key) => key.split(":"))) {
    if (tables.some((table) => table.token === token)) continue;
    tables.push({ token, name: "", players: [], seen: Date.now(), gone: true });
  }
  return tables;
}

/** The names at this phone's tables, the latest table's first. */
export function usedNames() {
  return [...new Set(myTables().flatMap(({ people, players }) => people ?? players))];
}

/** @param {View} view @param {KnownTable} [known] @returns {KnownTable} */
function rowOf(view, known) {
  const { token, game, name, role, hand, version, date, night } = view;
  const moved = (known?.version ?? version) !== version;
  return {
    ...{ token, game, name, role, hand, version, date, night },
    players: view.seats.map((player) => view.players[player].name),
    people: view.players.flatMap(({ name, named, bot }) => (named && !bot ? name : [])),
    closed: view.closed || Boolean(view.finished),
    seated: Boolean(view.seated),
    seen: known?.seen ?? Date.now(),
    played: moved || !known ? Date.now() : (known.played ?? known.seen),
    changed: moved || known?.changed,
  };
}

/** @param {string} token */
function dropCopies(token) {
  remove(`view:${token}`);
  remove(`history:${token}`);
}

/** Puts a table that is open on this phone at the top of the list. @param {View} view */
export function rememberTable(view) {
  const all = myTables();
  const known = all.find(({ token }) => token === view.token);
  keepNewest([{ ...rowOf(view, known), seen: Date.now() }, ...all.filter((t) => t !== known)]);
}

/** @param {Pick<KnownTable, "token">[]} tables */
function keepNewest(tables) {
  for (const oldest of tables.splice(MOST_TABLES)) {
    // Its row may be the only way back to entries that the server has not got.
    if (unsentCount(oldest.token)) tables.push(oldest);
    else dropCopies(oldest.token);
  }
  save("tables", FORMAT, tables);
}

/**
 * @param {(Pick<KnownTable, "token" | "game" | "name" | "players" | "closed" | "hand">
 *   & {date: string})[]} hosted by this phone, says the server; newest first
 */
export function adoptTables(hosted) {
  const known = myTables();
  const found = hosted
    .filter(({ token }) => !known.some((table) => table.token === token))
    .slice(0, MOST_TABLES)
    .map((table) => {
      // When it was last open is not known, so the end of its day stands in.
      const seen = Math.min(Date.now(), Date.parse(`${table.date}T23:59`));
      return { ...table, role: "host", seen };
    });
  keepNewest([...known, ...found].sort((one, other) => other.seen - one.seen));
}

/**
 * Brings a row up to date and leaves it in its place.
 * @param {string} token
 * @param {View | null} view null if the server has no such table
 */
export function updateTable(token, view) {
  /** @param {KnownTable} known */
  const updated = (known) => (view ? rowOf(view, known) : { ...known, gone: true });
  const tables = myTables().map((known) => (known.token === token ? updated(known) : known));
  save("tables", FORMAT, tables);
}

/**
 * Unsent entries are left alone: only the host's own decision removes those.
 * @param {string} token
 */
export function forgetTable(token) {
  const others = myTables().filter((table) => table.token !== token);
  save("tables", FORMAT, others);
  dropCopies(token);
  forgetOffline(`/t/${token}`);
}

/**
 * @param {string} token
 * @param {string} newToken another link to the same night
 */
export function moveUnsent(token, newToken) {
  for (const key of keysStarting(`outbox:${token}:`)) rename(key, key.replace(token, newToken));
}

/** @param {string} token */
export function unsentCount(token) {
  return keysStarting(`outbox:${token}:`).length;
}
