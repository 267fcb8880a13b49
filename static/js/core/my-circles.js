// The circles that this phone has opened, newest first.
import { load, save } from "./storage.js";

/**
 * @typedef {object} KnownCircle
 * @property {number} [id] as a table's settle-up lists it
 * @property {string} token
 * @property {string} name
 * @property {"owner" | "viewer"} role
 * @property {number} [nights] unknown until it has been opened
 * @property {number} seen milliseconds since 1970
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
  const latest = { id, token, name, role, nights: night_count, seen: Date.now() };
  save("circles", FORMAT, [latest, ...allBut(token)].slice(0, MOST_CIRCLES));
}

/** @param {Pick<KnownCircle, "id" | "token" | "name">[]} organised by this phone, says the server */
export function adoptCircles(organised) {
  const known = myCircles();
  const found = organised
    .filter(({ token }) => !known.some((circle) => circle.token === token))
    .map(({ id, token, name }) => ({ id, token, name, role: "owner", seen: Date.now() }));
  save("circles", FORMAT, [...known, ...found].slice(0, MOST_CIRCLES));
}

/** @param {{token: string}[]} organised every circle that this phone organises */
export function noteOrganised(organised) {
  const tokens = new Set(organised.map(({ token }) => token));
  const roleIn = (/** @type {string} */ token) => (tokens.has(token) ? "owner" : "viewer");
  const circles = myCircles().map((circle) => ({ ...circle, role: roleIn(circle.token) }));
  save("circles", FORMAT, circles);
}

/** @param {string} token */
export function forgetCircle(token) {
  save("circles", FORMAT, allBut(token));
}
