// What every table's page has. It shows the scores and goes live first, then loads what taps need.
import { embedded, find } from "../core/dom.js";
import { keepOffline } from "../core/offline-copy.js";
import { addWords, t } from "../core/words.js";
import { Table } from "../sync/table.js";
import { followTextSize } from "./preferences.js";
import { startTopBar } from "./top-bar.js";

/** Where sockets are blocked the page never goes live. */
const LONGEST_WAIT_MS = 1500;
const BUTTONS = ":is(.top-bar, .share-bar, .felt, .bottom-bar) button";

/** @param {Record<string, string>} properties */
function addLink(properties) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, properties, { onload, onerror }));
  });
}

/**
 * @template {Table} Kind
 * @param {Kind} table
 * @param {() => Promise<{start: (table: Kind) => unknown}>} controls
 */
async function loadRest(table, controls) {
  const { href = "", src = "" } = find("#later").dataset;
  const styled = addLink({ rel: "stylesheet", href });
  styled.catch(() => {}); // It may fail before it is awaited.
  // Words first: a script may ask for one as it loads.
  const { words, scripts } = (await import(src)).default;
  addWords(words);
  for (const href of scripts) addLink({ rel: "modulepreload", href }).catch(() => {});
  const [{ start }, rest] = await Promise.all([controls(), table.parts.rest?.(), styled]);
  Object.assign(table.parts, rest);
  await start(table);
}

/**
 * @template {Table} Kind
 * @param {Kind} table
 * @param {() => Promise<{start: (table: Kind) => unknown}>} controls
 */
export function runPage(table, controls) {
  /** @type {"unasked" | "loading" | "failed" | "ready"} */
  let state = "unasked";
  /** @type {HTMLElement | null} */
  let tapped = null;
  const warning = find("#not-loaded");
  const warn = () => (warning.textContent = t("No signal. Try again when you are back online."));

  async function load() {
    if (state !== "unasked") return;
    // A script that once failed to load is not fetched again, so none is asked for in vain.
    const unheard = !navigator.onLine && !table.live.reachable && !table.gone;
    if (unheard && !navigator.serviceWorker?.controller) return tapped && warn();
    state = "loading";
    warning.textContent = "";
    try {
      await loadRest(table, controls);
    } catch (error) {
      state = "failed";
      if (!(error instanceof TypeError || error instanceof Event)) reportError(error);
      return warn();
    }
    state = "ready";
    document.body.classList.add("ready");
    table.changed();
    tapped?.click();
    keepOffline();
  }

  addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest(BUTTONS);
    if (state === "ready" || !(button instanceof HTMLElement)) return;
    if (state === "failed" && table.live.reachable) location.reload();
    tapped = button;
    load();
  });
  let wasReachable = true;
  table.subscribe(() => {
    const { reachable, status } = table.live;
    if (state === "failed" && reachable && !wasReachable) location.reload();
    wasReachable = reachable;
    if (table.gone) showGone();
    if (status === "live" || table.gone || (reachable && !navigator.onLine)) load();
  });
  followTextSize();
  startTopBar(table);
  table.changed();
  table.live.start();
  addEventListener("online", load);
  setTimeout(load, table.unsent || !navigator.onLine ? 0 : LONGEST_WAIT_MS);
}

function showGone() {
  if (!find("#gone").hidden) return;
  document.body.classList.add("gone");
  find("#gone").hidden = false;
  find("#gone h2").focus();
}

/**
 * Starts a page that has no felt and no outbox.
 * @param {import("../sync/types.js").FirstPageParts} parts
 */
export function startPage(parts) {
  const table = new Table(embedded("view"), parts);
  runPage(table, () => import("./controls.js"));
  return table;
}
