// After a link is replaced, this tab's history still holds the old one. Back leads on to the new.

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

/** For a page that has found its link dead. */
export function followNewLink() {
  const path = newest(location.pathname);
  if (path !== location.pathname) location.replace(path);
}
