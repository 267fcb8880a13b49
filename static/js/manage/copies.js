// The table's entries, taken somewhere else: a new table, a file or a circle.
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { exportFile } from "../core/files.js";
import { create } from "../core/open-word.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { goOnAt } from "./carrying-on.js";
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
  const announce = table.view.can.correct;
  const existing = () => {
    const { continued = [], moved_to: movedTo } = table.view;
    return movedTo ?? continued.filter(({ kind }) => kind === "copy").at(-1)?.url;
  };
  /** @param {string | undefined} seen the copy that the sheet showed */
  async function fork(seen) {
    if (!table.waiting.some(({ refused }) => refused)) await table.flushed();
    // A friend may have just made one, or this phone did and the reply was lost.
    table.accept(await table.request("GET", ""));
    if (existing() !== seen) return;
    const body = { announce, anyone_scores: table.view.anyone_scores };
    const copy = await create(`${table.path}/fork`, body, { timeout: COPYING_MS });
    await takeUnsentTo(table.view.token, copy);
  }
  const told = announce
    ? t("Everyone at this table is told, and can follow with one tap.")
    : t("This table stays as it is. Send everyone the new link.");
  const screen = (url = existing()) => [
    el("p", {}, copied),
    el("p", {}, told),
    url && el("p", { role: "status" }, el("b", {}, t("Someone carried on at a copy."))),
    button(url ? t("Make another copy") : title, () => fork(url), url ? "" : "primary"),
    // Last, so that it takes the place of the button that a thumb is about to tap again.
    url && button(t("Go to that table"), () => goOnAt(table, url), "primary"),
  ];
  openSheet({ title, screen: () => screen(), follows: table });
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
