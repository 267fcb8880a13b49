// What every table's page has, whatever is played on it.
import { onTap } from "../core/controls.js";
import { embedded, find } from "../core/dom.js";
import { keepOffline } from "../core/offline-copy.js";
import { closeAllSheets } from "../core/sheet.js";
import { LATE, Table } from "../sync/table.js";
import { announce } from "./announce.js";
import { openMenu } from "./menu.js";
import { startShareBar } from "./share-bar.js";
import { startTopBar } from "./top-bar.js";
import { prepareVoice } from "./voice.js";

/** More rows than this at once are a backlog, not news. */
const MOST_NEWS = 2;

/** The lock is lost whenever the page is hidden. */
function stayAwake() {
  const lock = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", lock);
  // Safari grants it only after a tap.
  addEventListener("click", lock, { once: true });
  lock();
}

/**
 * @param {Table} table
 * @param {Set<string>} [announced] ids that this page has announced already
 */
export function runPage(table, announced = new Set()) {
  table.onNews = (rows) => {
    const news = rows.filter(({ id }) => !announced.has(id) && !id.startsWith(LATE));
    if (news.length <= MOST_NEWS) for (const row of news) announce(table, row);
  };
  let gone = false;
  table.subscribe(() => {
    if (gone === table.gone) return;
    gone = true;
    closeAllSheets();
    document.body.classList.add("gone");
    find("#gone").hidden = false;
    find("#gone h2").focus();
  });
  startTopBar(table);
  startShareBar(table);
  onTap("#menu", () => openMenu(table));
  onTap("#settle", async () => {
    table.needSignal();
    await table.flushed();
    await (await import("../settle/main.js")).openSettle(table);
  });
  onTap("#records", async () => {
    // It also lists unsent entries, and the service worker has its scripts.
    if (!navigator.serviceWorker?.controller) table.needSignal();
    await (await import("../history/score-sheet.js")).openScoreSheet(table);
  });
  table.changed();
  // Each wakes a service of the browser's. One at a time, they leave room for a first tap.
  for (const start of [() => table.live.start(), prepareVoice, stayAwake]) setTimeout(start);
  keepOffline();
}

/**
 * Starts a page that has no felt and no outbox.
 * @param {import("../sync/types.js").FirstPageParts} parts
 */
export function startPage(parts) {
  const table = new Table(embedded("view"), parts);
  parts.rest?.().then((rest) => Object.assign(table.parts, rest));
  runPage(table);
  return table;
}
