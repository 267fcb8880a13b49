// The circles that this phone has opened, newest first.
import { load, save } from "./storage.js";

/**
 * @typedef {object} KnownCircle
 * @property {string} token
 * @property {string} name
 * @property {"owner" | "viewer"} role
 * @property {number} nights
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

/** @param {import("../circle/types.js").CircleView} view */
export function rememberCircle({ token, name, role, nights }) {
  const latest = { token, name, role, nights: nights.length, seen: Date.now() };
  save("circles", FORMAT, [latest, ...allBut(token)].slice(0, MOST_CIRCLES));
}

/** @param {string} token */
export function forgetCircle(token) {
  save("circles", FORMAT, allBut(token));
}
