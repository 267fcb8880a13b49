// Two phones that each add a newcomer give both the same number, so newcomers go by their names.
import { isForeseen, isStep } from "./projection.js";
import { likeness, SEATING } from "./seating.js";

/** @import { Person, TableEvent } from "../core/types.js" */
/** @import { Unsent } from "./outbox.js" */

/** The fields that hold players' numbers, in the entries of any game and in changes of seats. */
export const ROLES = [
  "bird",
  "creditor",
  "debtor",
  "discarder",
  "liable",
  "payees",
  "payer",
  "payers",
  "player",
  "seats",
  "target",
  "winner",
  "winners",
];

/** @param {{event: TableEvent}} line */
const isArrival = ({ event }) => SEATING.includes(event.type) && event.name !== undefined;

/**
 * @param {Person[]} players
 * @param {{event: TableEvent}[]} lines the newest of the history, oldest first
 * @returns {(name: string) => number} who is called so, or was on arriving, or else -1
 */
export function numbersByName(players, lines) {
  const arrived = lines.filter(isArrival).map(({ event }) => likeness(event.name));
  return (name) => {
    const order = arrived.lastIndexOf(likeness(name));
    if (order >= 0) return players.length - arrived.length + order;
    return players.findIndex((player) => likeness(player.name) === likeness(name));
  };
}

/**
 * @param {any} value an event, or any part of one
 * @param {(player: number) => number} now
 * @returns {any}
 */
function withNumbers(value, now, isRole = false) {
  if (Array.isArray(value)) return value.map((item) => withNumbers(item, now, isRole));
  if (isRole && typeof value === "number") return now(value);
  if (value === null || typeof value !== "object") return value;
  const fields = Object.entries(value);
  return Object.fromEntries(
    fields.map(([name, field]) => [name, withNumbers(field, now, ROLES.includes(name))]),
  );
}

/**
 * The queue as it would have been made, had its phone known everyone who is at the table now.
 * @param {Unsent[]} entries
 * @param {Person[]} players
 * @param {(name: string) => number} numberOf
 * @returns {Unsent[]}
 */
export function renumbered(entries, players, numberOf) {
  let everyone = players.length;
  /** @type {Map<number, number>} */
  const numbers = new Map();
  const now = (/** @type {number} */ player) => numbers.get(player) ?? player;
  const knownToBoth = entries[0]?.known ?? players.length;

  /** @param {Unsent} entry @param {TableEvent} event */
  function arriving({ step, known = knownToBoth }, event) {
    // A swap that was to go into the past has no roster, but has been through here before.
    const own = step.leaves?.roster ? step.leaves.roster.length - 1 : known;
    const theirs = numberOf(event.name);
    const isShared = theirs >= knownToBoth;
    numbers.set(own, isShared ? theirs : everyone++);
    const { type, seat } = event;
    return isShared && type === "substitute" ? { type, seat, player: theirs } : event;
  }

  return entries.map((entry) => {
    const { event, step } = entry;
    const isInserted = event.type === "insert";
    if (!isInserted && (isStep(entry) || !isForeseen(step))) return entry;
    const [made, known] = [isInserted ? event.event : event, everyone];
    const meant = isArrival({ event: made }) ? arriving(entry, made) : withNumbers(made, now);
    const deltas = step.deltas.map(() => 0);
    for (const [player, delta] of step.deltas.entries()) if (delta) deltas[now(player)] = delta;
    const leaves = step.leaves && { ...step.leaves, seats: step.leaves.seats?.map(now) };
    return {
      ...entry,
      event: isInserted ? { ...event, event: meant } : meant,
      step: { ...step, deltas: Array.from(deltas, (delta) => delta ?? 0), leaves },
      known,
      leaver: entry.leaver && now(entry.leaver),
    };
  });
}
