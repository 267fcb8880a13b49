// The games that a table can be opened for, as templates/open/games.html lists them.
import { embedded } from "../core/dom.js";
import { myTables } from "../core/my-tables.js";

/** @import { Offer } from "./types.js" */

/** @type {Offer[]} */
const ALL = embedded("games");

/** In the catalog's order, but the game that this phone last hosted comes first. */
export function offers() {
  const latestFirst = myTables()
    .filter(({ role }) => role === "host")
    .sort((one, other) => (other.date ?? "").localeCompare(one.date ?? ""));
  const isLast = (/** @type {Offer} */ { game }) => Number(game === latestFirst[0]?.game);
  return [...ALL].sort((one, other) => isLast(other) - isLast(one));
}

/** The game asked for, or else the first. @param {string} [asked] */
export const offerOf = (asked) => ALL.find(({ game }) => game === asked) ?? offers()[0];

/** @param {string} [asked] */
export const labelOf = (asked) => ALL.find(({ game }) => game === asked)?.label;
