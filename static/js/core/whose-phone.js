// Whose phone this is: asked once, and known from then on at every table and circle. It grants
// nothing.
import { choices } from "./controls.js";
import { load, save } from "./storage.js";

/** @import { View } from "./types.js" */

const KEY = "whose-phone";
const FORMAT = 1;
const TABLES_KEPT = 20;

/** @returns {{name: string, spellings?: string[], tables: [string, number | null][]}} */
const stored = () => load(KEY, FORMAT) ?? { name: "", tables: [] };

/** @param {string} name */
export const likeness = (name) => name.normalize("NFKC").toLowerCase();

/** @param {string} name */
export function isOwnName(name) {
  const { name: own, spellings = [] } = stored();
  return Boolean(own) && [own, ...spellings].map(likeness).includes(likeness(name));
}

/** @param {string[]} names every spelling that a circle knows; none forgets the answer */
export function setOwnNames([name = "", ...spellings]) {
  save(KEY, FORMAT, { ...stored(), name, spellings });
}

/**
 * Enough to know a table again, and too little to open it.
 * @param {View} view
 */
const tableKey = (view) => view.token.slice(0, 6);

/** @type {Map<string, number | null>} For a phone whose storage is blocked. */
const pickedHere = new Map();

/**
 * The player picked at this table, or else the one who goes by this phone's name.
 * @param {View} view
 * @returns {number | null}
 */
export function ownPlayer(view) {
  const picked = new Map([...stored().tables, ...pickedHere]).get(tableKey(view));
  const namesake = view.players.findIndex(({ named, name }) => named && isOwnName(name));
  const player = picked === undefined ? (view.play?.you ?? namesake) : picked;
  return view.players[player] ? player : null;
}

/**
 * @param {View} view
 * @param {number | null} player null asks again
 */
export function pickOwnPlayer(view, player) {
  const key = tableKey(view);
  const who = player === null ? undefined : view.players[player];
  if (who?.named && !isOwnName(who.name)) setOwnNames([who.name]);
  const before = stored();
  const others = before.tables.filter(([other]) => other !== key);
  pickedHere.set(key, player);
  save(KEY, FORMAT, { ...before, tables: [[key, player], ...others].slice(0, TABLES_KEPT) });
}

/**
 * Offers everyone at the table, and keeps the answer.
 * @param {View} view
 * @param {string} label
 * @param {(player: number) => void} onPicked
 */
export function whoseQuestion(view, label, onPicked) {
  const options = view.players.map(({ name }, value) => ({ value, label: name }));
  /** @param {number} player */
  const onChange = (player) => {
    pickOwnPlayer(view, player);
    onPicked(player);
  };
  return choices({ label, options, onChange }).element;
}
