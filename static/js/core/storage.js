// localStorage that never throws: it may be blocked, full, or written by another version.

export const PREFIX = "paumajai:";

/**
 * @param {string} key
 * @param {number} format
 * @returns {any} null when absent, damaged or in another format
 */
export function load(key, format) {
  try {
    const stored = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return stored?.format === format ? stored.value : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {number} format
 * @param {unknown} value
 * @returns {boolean} whether it was kept
 */
export function save(key, format, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ format, value }));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/**
 * The value stays under its old key unless the new one has taken it.
 * @param {string} key
 * @param {string} newKey
 */
export function rename(key, newKey) {
  try {
    const value = localStorage.getItem(PREFIX + key);
    if (value !== null) localStorage.setItem(PREFIX + newKey, value);
    remove(key);
  } catch {
    // Full or blocked.
  }
}

/** @param {string} start */
export function keysStarting(start) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
