// The games that a table can be opened for, as templates/open/games.html lists them.
import { needSignal } from "../core/api.js";
import { embedded } from "../core/dom.js";
import { load, save } from "../core/storage.js";

/** @import { GameForm, Offer } from "./types.js" */

const FORMAT = 1;

/** @type {Map<string, GameForm>} */
const loaded = new Map();

/** @param {string} [family] all games without one @returns {Offer[]} */
export function offersOf(family) {
  /** @type {Offer[]} */
  const offers = embedded("games");
  return offers.filter((offer) => !family || offer.family === family);
}

/**
 * The game asked for, or else the one that this phone last opened, or else the first.
 * @param {Offer[]} offers
 * @param {string} [asked]
 */
export function firstOffer(offers, asked) {
  const last = load(`last-game:${offers[0].family}`, FORMAT);
  const named = (/** @type {unknown} */ name) => offers.find(({ game }) => game === name);
  return named(asked) ?? named(last) ?? offers[0];
}

/** @param {Offer} offer */
export function rememberOffer({ family, game }) {
  save(`last-game:${family}`, FORMAT, game);
}

/** @param {Offer} offer @returns {Promise<GameForm>} */
export async function loadForm({ game, form }) {
  const known = loaded.get(game);
  if (known) return known;
  await needSignal();
  const gameForm = await (await import(form)).gameForm();
  loaded.set(game, gameForm);
  return gameForm;
}
