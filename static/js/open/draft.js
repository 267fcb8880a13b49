// What was typed into an opening form that was left without opening a table.
import { load, remove, save } from "../core/storage.js";

/**
 * @typedef {object} Draft
 * @property {string} game
 * @property {string} name
 * @property {string[]} people those with a seat, then those who wait
 * @property {number} [seats]
 * @property {boolean} [anyoneScores]
 * @property {Record<string, import("./types.js").Fields>} fields by game
 */

const FORMAT = 1;
// Next week's form should not start with this week's people.
const LIFE_MS = 12 * 3_600_000;

/** @param {string} form @returns {Draft | undefined} */
export function loadDraft(form) {
  const draft = load(`draft:${form}`, FORMAT);
  const whole = Array.isArray(draft?.people) && draft.fields;
  return whole && Date.now() - draft.at < LIFE_MS ? draft : undefined;
}

/** @param {string} form @param {Draft} draft */
export function saveDraft(form, draft) {
  save(`draft:${form}`, FORMAT, { ...draft, at: Date.now() });
}

/** @param {string} form */
export function dropDraft(form) {
  remove(`draft:${form}`);
}
