// Where in the night each entry of a halted queue was played.
import { isForeseen, isStep } from "./projection.js";

/** @import { TableEvent } from "../core/types.js" */
/** @import { Unsent } from "./outbox.js" */
/** @typedef {{seq: number, at: string, event: TableEvent, scoring: boolean}} Line */

/** These change no price and no seat. */
const BESIDE_THE_PLAY = /expense|payment|note|rename|join/;

/** @param {{event: TableEvent}} line */
export const changesSeats = ({ event }) =>
  ["substitute", "reseat", "draw_seats"].includes(event.type);

/**
 * @param {TableEvent} own renumbered, so it has a number for anyone whom the table knows
 * @param {TableEvent} other
 * @param {(name: string) => number} numberOf
 */
const isSameSwap = (own, other, numberOf) =>
  [own, other].every(({ type }) => type === "substitute") &&
  own.seat === other.seat &&
  own.player === (other.player ?? numberOf(other.name));

/** @type {(own: TableEvent, other: TableEvent) => boolean} */
const isSameOrder = (own, other) =>
  [own, other].every(({ type }) => type === "reseat") && `${own.seats}` === `${other.seats}`;

/**
 * The hands that a change of seats passes are played again in the new seats. So they must have been
 * entered after it, and there must be a seat in them for everyone.
 * @param {Unsent} entry
 * @param {number[]} seats as it found them
 * @param {Line[]} passed
 */
function mayPass({ event, step, madeAt = Infinity }, seats, passed) {
  const fits =
    step.leaves?.seats?.length === seats.length &&
    (event.type === "substitute" ||
      event.seats?.every((/** @type {number} */ one) => seats.includes(one)));
  const isInTheWay = (/** @type {Line} */ line) =>
    changesSeats(line) || (line.scoring && Date.parse(line.at) <= madeAt);
  const isAnyPlayed = passed.some(
    ({ event: { type } }) => type !== "settings" && !BESIDE_THE_PLAY.test(type),
  );
  return !isAnyPlayed || (fits && !passed.some(isInTheWay));
}

/**
 * An entry goes after what other phones entered before it, but never past a change of rules or
 * seats that its phone had not seen: it pays what that phone showed.
 * @template {Line} L
 * @param {Unsent[]} entries
 * @param {L[]} lines
 * @param {number} base of the queue
 * @param {number[]} seats the table's present ones
 * @param {(name: string) => number} numberOf
 */
export function placesOf(entries, lines, base, seats, numberOf) {
  /** @type {Map<string, number>} */
  const places = new Map();
  /** @type {Map<string, L>} */
  const sameSwaps = new Map();
  let earliest = base;
  let hasArrivals = false;
  for (const entry of entries) {
    const { id, event, madeAt = 0, seen = 0, step } = entry;
    hasArrivals ||= event.type === "join";
    // An arrival goes at the end, and so must an adjustment, which can name someone with no seat.
    if (hasArrivals && ["join", "adjustment"].includes(event.type)) continue;
    const isChange = isForeseen(step) && !step.scoring && !isStep(entry);
    const from = lines.findLastIndex(({ seq }) => seq <= Math.max(seen, earliest)) + 1;
    const later = lines.slice(from).filter((line) => ![...sameSwaps.values()].includes(line));
    const next = later.findIndex((line) =>
      line.scoring ? Date.parse(line.at) > madeAt : !BESIDE_THE_PLAY.test(line.event.type),
    );
    if (next < 0) continue;
    if (isChange && changesSeats(entry)) {
      const twin = later.find(changesSeats);
      // Only a swap can be moved back, so a new order is shared only if it is in place already.
      const isShared =
        twin &&
        (isSameSwap(event, twin.event, numberOf) ||
          (twin === later[next] && isSameOrder(event, twin.event)));
      if (isShared) sameSwaps.set(id, twin);
      if (isShared && twin === later[next]) {
        [earliest, seats] = [twin.seq, step.leaves?.seats ?? seats];
        continue;
      }
      const passed = later.slice(next, isShared ? later.indexOf(twin) : undefined);
      // What cannot go into the past goes at the end, and so does what was played after it.
      if (!mayPass(entry, seats, passed) || (!isShared && twin)) break;
      seats = step.leaves?.seats ?? seats;
    }
    if (isChange || step.scoring) places.set(id, later[next].seq);
  }
  return { places, sameSwaps };
}
