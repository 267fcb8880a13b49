// The buttons and announcements of every table's page.
import { signalWarnings } from "../core/api.js";
import { onTap } from "../core/controls.js";
import { closeAllSheets } from "../core/sheet.js";
import { dismissToast, toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { LATE } from "../sync/table.js";
import { announce } from "./announce.js";
import { preferences } from "./preferences.js";
import { startShareBar } from "./share-bar.js";
import { prepareVoice, switchVoice } from "./voice.js";

/** @import { Table } from "../sync/table.js" */

/** More rows than this at once are a backlog, not news. */
const MOST_NEWS = 2;

/** The lock is lost whenever the page is hidden, and Safari grants it only after a tap. */
function stayAwake() {
  /** @type {WakeLockSentinel | void} */
  let held;
  const lock = async () => {
    if (document.hidden || (held && !held.released)) return;
    held = await navigator.wakeLock?.request("screen").catch(() => {});
  };
  document.addEventListener("visibilitychange", lock);
  addEventListener("click", lock);
  lock();
}

/**
 * @param {Table} table
 * @param {number} [hand] opened at this hand
 */
async function openRecords(table, hand) {
  if (!table.view.can.correct && !navigator.serviceWorker?.controller) table.needSignal();
  const { openScoreSheet } = await import("../history/score-sheet.js");
  /** @param {number} seq */
  const moveSwap = async (seq) => {
    table.needSignal();
    (await import("../people/move-swap.js")).openMoveSwap(table, seq);
  };
  openScoreSheet(table, { hand, moveSwap });
}

/** @param {Table} table */
export const openCarriedOn = async (table) =>
  (await import("../manage/carrying-on.js")).openCarriedOn(table);

/** @param {Table} table */
function followChanges(table) {
  let { role, anyone_scores: anyone } = table.view;
  let gone = false;
  table.subscribe(() => {
    if (table.gone && !gone) closeAllSheets();
    if (role !== table.view.role) toast(newRole(table));
    if (anyone !== table.view.anyone_scores) {
      toast(anyone ? t("Only the host can score now.") : t("Anyone with the link can score now."));
    }
    if (table.live.reachable && !table.unsent) {
      for (const warning of signalWarnings) dismissToast(warning);
    }
    ({ gone } = table);
    ({ role, anyone_scores: anyone } = table.view);
  });
}

/**
 * @param {Table} table
 * @param {Set<string>} [announced] ids that this page has announced already
 * @returns {Promise<unknown>} the arrival of all else that a night with no signal needs
 */
export function start(table, announced = new Set()) {
  table.onNews = (rows) => {
    const news = rows.filter(({ id }) => !announced.has(id) && !id.startsWith(LATE));
    if (news.length > MOST_NEWS) return;
    for (const row of news) announce(table, row, table.view.hand > row.hand);
    if (news.at(-1)?.event.type === "draw_seats") {
      import("../people/draw-seats.js").then(({ showDrawnSeats }) => showDrawnSeats(table));
    }
  };
  followChanges(table);
  startShareBar(table);
  onTap("#menu", async () => (await import("./menu.js")).openMenu(table));
  onTap("#voice", () => switchVoice(table, !preferences.voice));
  onTap("#watching", async () => (await import("../manage/handoff.js")).openWatching(table));
  onTap("#settle", async () => {
    if (table.isElsewhere) return openCarriedOn(table);
    table.needSignal();
    await table.flushed();
    await (await import("../settle/main.js")).openSettle(table);
  });
  onTap("#records", () => openRecords(table));
  onTap("#latest", () => openRecords(table, table.view.recent.at(-1)?.corrected?.hand));
  table.parts.start?.(table);
  // Each wakes a service of the browser's. One at a time, they leave room for a first tap.
  for (const begin of [prepareVoice, stayAwake]) setTimeout(begin);
  const upkeep = import("./upkeep.js").then(({ startUpkeep }) => startUpkeep(table));
  return Promise.all([import("./menu.js"), upkeep]);
}

/** @param {import("../sync/types.js").Table} table */
function newRole({ view, isHost }) {
  if (view.mode === "online") {
    return isHost ? t("You are the host now.") : t("Another phone is the host now.");
  }
  return isHost ? t("You are keeping score now.") : t("Another phone is keeping score now.");
}
