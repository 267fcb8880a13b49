// Fetches a game's part of the opening form, once.
import { needSignal, noSignal } from "../core/api.js";
import { el } from "../core/dom.js";

/** @import { GameForm, Offer } from "./types.js" */

/** @type {Map<string, GameForm>} */
const loaded = new Map();

/** @param {string} href */
function loadStyles(href) {
  return new Promise((onload, fail) => {
    const onerror = () => fail(noSignal());
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

/** @param {Offer} offer @returns {Promise<GameForm>} */
export async function loadForm({ game, form, styles }) {
  const known = loaded.get(game);
  if (known) return known;
  await needSignal();
  const [{ gameForm }] = await Promise.all([import(form), styles && loadStyles(styles)]);
  const made = await gameForm();
  loaded.set(game, made);
  return made;
}
