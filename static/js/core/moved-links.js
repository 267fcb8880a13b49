// After a link is replaced, this tab's history still holds the old one. Back leads on to the new.
import { recoverLinks } from "./my-links.js";

const KEY = "paumajai:moved:";

/**
 * @param {string} path
 * @returns {string}
 */
function newest(path) {
  try {
    const next = sessionStorage.getItem(KEY + path);
    return next ? newest(next) : path;
  } catch {
    return path;
  }
}

/**
 * Moves this page to its new address.
 * @param {string} old
 * @param {string} path
 */
export function noteNewLink(old, path) {
  try {
    sessionStorage.setItem(KEY + old, path);
  } catch {
    // Blocked storage: only this page's own entries in the history can be put right.
  }
  keepAddress(path);
}

/** @param {string} path */
export function keepAddress(path) {
  if (location.pathname !== path) history.replaceState(history.state, "", path + location.search);
}

/**
 * The server is asked too, since the reply that held the new link may never have arrived.
 * @param {string} dead
 * @returns {Promise<string | undefined>} the link that this phone put in its place
 */
export async function newLinkFor(dead) {
  const replaced = await recoverLinks().catch(() => new Map());
  const noted = newest(dead);
  return replaced.get(noted) ?? (noted === dead ? undefined : noted);
}
