// What can be done with the table as a whole.
import { request } from "../core/api.js";
import { confirmed } from "../core/confirm.js";
import { button, guarded } from "../core/controls.js";
import { el } from "../core/dom.js";
import { enter } from "../core/enter-table.js";
import { closeAllSheets, openSheet } from "../core/sheet.js";
import { toast } from "../core/toast.js";
import { language, t } from "../core/words.js";

/** @import { Table } from "../sync/types.js" */

/** Copying the longest night on a busy server. */
const COPYING_MS = 60_000;

/**
 * @param {Table} table
 * @param {"fork" | "rematch"} kind
 */
async function openAnother(table, kind) {
  await table.flushed();
  await enter(await request("POST", `${table.path}/${kind}`, {}, { timeout: COPYING_MS }));
}

/** @param {Table} table */
export const playAgain = (table) => openAnother(table, "rematch");

/** @param {Table} table */
export function openFork(table) {
  const title = t("Carry on at a new table");
  const copied =
    table.view.mode === "score"
      ? t("This copies every entry to a new table, where this phone keeps the score.")
      : t("This copies the finished hands to a score table for real cards, with you as host.");
  openSheet({
    title,
    content: [
      el("p", {}, copied),
      el("p", {}, t("This table stays as it is. Send everyone the new link.")),
      button(title, () => openAnother(table, "fork"), "primary"),
    ],
  });
}

/**
 * @param {Table} table
 * @param {"csv" | "json"} format
 */
async function download(table, format) {
  await table.flushed();
  table.needSignal();
  el("a", { href: `${table.path}/export.${format}?lang=${language}`, download: "" }).click();
}

/** @param {Table} table */
async function addToCircle(table) {
  await table.flushed();
  location.assign(`/circles#add=${table.view.token}`);
}

/** @param {Table} table */
async function replaceLink(table) {
  const action = t("Replace the link");
  const message = t("The old link stops working on every phone. The scores stay.");
  if (!(await confirmed({ title: action, message, action, danger: true }))) return;
  await table.rotate();
  closeAllSheets();
  toast(t("Link replaced. Share the new one."));
}

/** @param {Table} table */
async function destroy(table) {
  const action = t("Delete the table");
  const message = t("Its link, entries and result pages go for everyone. This cannot be undone.");
  if (await confirmed({ title: action, message, action, danger: true })) await table.destroy();
}

/** @param {Table} table */
export function openManage(table) {
  /**
   * @param {string} label
   * @param {string} hint
   * @param {(table: Table) => unknown} action
   */
  const row = (label, hint, action) =>
    el(
      "button",
      { type: "button", onclick: guarded(() => action(table)) },
      label,
      el("span", { class: "hint" }, hint),
    );
  const { isHost } = table;
  const again =
    table.view.mode === "score"
      ? t("Same people and rules, from zero")
      : t("Same rules. Friends join by the new link");
  const sheet = openSheet({
    title: t("This table"),
    className: "manage",
    onClose: table.subscribe(() => table.isHost === isHost || sheet.close()),
    content: [
      el(
        "div",
        { class: "menu" },
        !isHost && row(t("Carry on at a new table"), t("The host's phone is dead"), openFork),
        row(t("Play again"), again, playAgain),
        row(t("Add to a circle"), t("Settle several nights together"), addToCircle),
      ),
      el(
        "div",
        { class: "menu" },
        row(t("Download CSV"), t("For a spreadsheet"), () => download(table, "csv")),
        row(t("Download JSON"), t("A backup that can be imported"), () => download(table, "json")),
      ),
      isHost &&
        el(
          "div",
          { class: "row" },
          button(t("Replace the link"), () => replaceLink(table), "danger"),
          button(t("Delete the table"), () => destroy(table), "danger"),
        ),
    ],
  });
}
