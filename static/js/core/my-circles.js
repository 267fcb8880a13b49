// The circles that this phone has opened, newest first.
import { load, save } from "./storage.js";

/**
 * @typedef {object} KnownCircle
 * @property {number} [id] as a table's settle-up lists it
 * @property {string} token
 * @property {string} name
 * @property {"owner" | "viewer"} role
 * @property {number} nights
 * @property {number} seen milliseconds since 1970
 * @property {boolean} [replacing] this phone has asked for a new link, and not heard back
 */

const FORMAT = 1;
const MOST_CIRCLES = 50;

/** @returns {KnownCircle[]} */
export function myCircles() {
  const circles = load("circles", FORMAT);
  return Array.isArray(circles) ? circles.filter((circle) => circle?.token) : [];
}

/** @param {string} token */
const allBut = (token) => myCircles().filter((circle) => circle.token !== token);

/** @param {Pick<KnownCircle, "id" | "token" | "name" | "role"> & {night_count: number}} view */
export function rememberCircle({ id, token, name, role, night_count }) {
  const { replacing } = myCircles().find((circle) => circle.token === token) ?? {};
  const latest = { id, token, name, role, nights: night_count, seen: Date.now(), replacing };
  save("circles", FORMAT, [latest, ...allBut(token)].slice(0, MOST_CIRCLES));
}

/** @param {string} token */
export function markReplacing(token) {
  const mark = (/** @type {KnownCircle} */ circle) =>
    circle.token === token ? { ...circle, replacing: true } : circle;
  save("circles", FORMAT, myCircles().map(mark));
}

/** @param {string} token */
export function forgetCircle(token) {
  save("circles", FORMAT, allBut(token));
}
