// What every table's page has. It shows the scores and connects first, then loads what taps need.
import { embedded, find } from "../core/dom.js";
import { keepOffline } from "../core/offline-copy.js";
import { t } from "../core/words.js";
import { Table } from "../sync/table.js";
import { followTextSize } from "./preferences.js";
import { startTopBar } from "./top-bar.js";

const BUTTONS = ":is(.top-bar, .share-bar, .felt, .bottom-bar) button";

/** The page has preloaded them, so that they do not hold up its first paint. */
function addSheetStyles() {
  const href = find("#sheet-styles").getAttribute("href");
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/**
 * @template {Table} Kind
 * @param {Kind} table
 * @param {() => Promise<{start: (table: Kind) => unknown}>} controls
 */
export function runPage(table, controls) {
  /** @type {"loading" | "failed" | "ready"} */
  let state = "loading";
  /** @type {HTMLElement | null} */
  let tapped = null;

  async function load() {
    const [{ start }, rest] = await Promise.all([
      controls(),
      table.parts.rest?.(),
      addSheetStyles(),
    ]);
    Object.assign(table.parts, rest);
    const otherSheets = start(table);
    state = "ready";
    document.body.classList.add("ready");
    table.changed();
    tapped?.click();
    await otherSheets;
    document.body.classList.add("complete");
    keepOffline();
  }

  /** @param {unknown} error */
  function fail(error) {
    state = "failed";
    if (!(error instanceof TypeError || error instanceof Event)) reportError(error);
    find("#not-loaded").textContent = t("No signal. Try again when you are back online.");
  }

  addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest(BUTTONS);
    if (state === "ready" || !(button instanceof HTMLElement)) return;
    if (state === "failed" && table.live.reachable) location.reload();
    tapped = button;
  });
  let wasReachable = true;
  table.subscribe(() => {
    const { reachable } = table.live;
    // A script that once failed to load is not fetched again.
    if (state === "failed" && reachable && !wasReachable) location.reload();
    wasReachable = reachable;
    if (table.gone) showGone();
  });
  followTextSize();
  startTopBar(table);
  table.changed();
  table.live.start();
  load().catch(fail);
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
