import { rememberTable } from "./my-tables.js";

// Long enough for a slow page to arrive; a navigation that was stopped tells no one.
const LEAVING_MS = 20_000;

/**
 * Goes to a new table. It is listed first, so a signal lost on the way does not lose its link.
 * The promise waits until this page is back in use, which keeps a second tap from opening another.
 * @param {import("./types.js").View} view
 */
export function enter(view) {
  rememberTable(view);
  location.assign(`/t/${view.token}`);
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, LEAVING_MS);
  });
}
