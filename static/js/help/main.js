import { find } from "../core/dom.js";
import { keepOffline } from "../core/offline-copy.js";

const CAME_FROM = "paumajai:help-came-from";

/**
 * The page that the reader left for the help. It is kept out of the address, because it may be a
 * secret link and people share a rule's address.
 */
function cameFrom() {
  const from = document.referrer ? new URL(document.referrer) : null;
  const left = from?.origin === location.origin && !from.pathname.startsWith("/help");
  const path = left ? from.pathname + from.search : null;
  try {
    if (path) sessionStorage.setItem(CAME_FROM, path);
    return sessionStorage.getItem(CAME_FROM);
  } catch {
    return path;
  }
}

const path = cameFrom();
if (path) find("#back").setAttribute("href", location.origin + path);

// A rule is most wanted in the middle of an argument, wherever the table is.
keepOffline();
