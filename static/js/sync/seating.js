// People coming, going and changing seats. The twin of paumajai/games/people.py.
import { listed, t } from "../core/words.js";
import { areDistinct, check, refusal } from "./scores.js";

/** @import { Person, TableEvent, View } from "../core/types.js" */

/** The changes of people that need no signal. */
export const SEATING = ["substitute", "reseat", "join"];

const LONGEST_NAME = 20;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
const UNUSUAL = /[\p{Cc}\p{Cf}]/u;

/** @param {string} text */
const tidied = (text) => text.trim().replace(/\s+/g, " ");

/** Equal for two names that a reader could not tell apart. @param {string} name */
export const likeness = (name) =>
  tidied(name.replace(INVISIBLE, "").normalize("NFKC").toUpperCase().toLowerCase());

/**
 * @param {View} view
 * @param {string} typed
 * @returns {Person | null} null for a name that only the server can judge
 */
function newcomer({ players, reserved_names, limits }, typed) {
  const name = tidied(typed);
  const isAlike = (/** @type {string} */ other) => likeness(other) === likeness(name);
  const namesake = players.find((player) => isAlike(player.name));
  if (namesake) {
    const clash = t("There is already a “{name}”. Choose another name.", { name: namesake.name });
    throw refusal(clash, "name");
  }
  const isPlain = likeness(name) && !UNUSUAL.test(name) && [...name].length <= LONGEST_NAME;
  const fits = isPlain && !reserved_names.some(isAlike) && players.length < limits.players;
  return fits ? { name, named: true } : null;
}

/** @param {Pick<View, "players">} view @returns {Person[]} */
const rosterOf = ({ players }) =>
  players.map(({ name, named, guest }) => ({ name, named, ...(guest && { guest }) }));

/**
 * @param {View} view
 * @param {TableEvent} event one of `SEATING`
 * @returns {{seats: number[], roster: Person[], text: string} | null} null if only the server knows
 */
export function seated(view, event) {
  const roster = rosterOf(view);
  if (event.name !== undefined) {
    const person = newcomer(view, event.name);
    if (!person) return null;
    roster.push({ ...person, ...(event.guest && { guest: true }) });
  }
  const arrives = event.player ?? roster.length - 1;
  const seats = [...(event.seats ?? view.seats)];
  if (event.type === "substitute") {
    check(event.seat <= seats.length && !seats.includes(arrives));
    seats[event.seat] = arrives;
  }
  const { fewest_seats: fewest, most_seats: most } = view.limits;
  check(fewest <= seats.length && seats.length <= most);
  check(areDistinct(seats) && seats.every((player) => roster[player]));
  for (const player of seats) delete roster[player].guest;

  const { name } = roster[arrives];
  const other = roster[view.seats[event.seat]]?.name;
  /** @type {Record<string, string>} */
  const texts = {
    join: t("{name} arrives", { name }),
    reseat: t("New seats: {names}", { names: listed(seats.map((one) => roster[one].name)) }),
    substitute: other
      ? t("{name} sits in for {other}", { name, other })
      : t("{name} joins", { name }),
  };
  return { seats, roster, text: texts[event.type] };
}
