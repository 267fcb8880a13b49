// The table's entries, taken somewhere else: a new table, a file or a circle.
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { exportFile } from "../core/files.js";
import { create } from "../core/open-word.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { takeUnsentTo } from "./stranded.js";

/** @import { Table } from "../sync/types.js" */

/** Copying the longest night on a busy server. */
const COPYING_MS = 60_000;

/** @param {Table} table */
export function openFork(table) {
  const title = t("Carry on at a new table");
  const copied = table.view.can.correct
    ? t("This copies every entry to a new table, where this phone keeps the score.")
    : t("This copies the finished hands to a score table for real cards, with you as host.");
  const fork = async () => {
    if (!table.waiting.some(({ refused }) => refused)) await table.flushed();
    const copy = await create(`${table.path}/fork`, {}, { timeout: COPYING_MS });
    await takeUnsentTo(table.view.token, copy);
  };
  openSheet({
    title,
    content: [
      el("p", {}, copied),
      el("p", {}, t("This table stays as it is. Send everyone the new link.")),
      button(title, fork, "primary"),
    ],
  });
}

/**
 * @param {Table} table
 * @param {string} route
 */
async function download(table, route) {
  await table.flushed();
  await exportFile(table.path + route);
}

/** @param {Table} table */
export const downloadCsv = (table) => download(table, "/export.csv?totals=1");

/** @param {Table} table */
export const downloadBackup = (table) => download(table, "/export.json");

/** @param {Table} table */
export async function addToCircle(table) {
  await table.flushed();
  location.assign(`/circles#add=${table.view.token}`);
}
