// Replacing the secret link, and deleting the table.
import { request, twice } from "../core/api.js";
import { circleCalled } from "../core/circle-name.js";
import { confirmed } from "../core/confirm.js";
import { noteNewLink } from "../core/moved-links.js";
import { forgetTable, moveUnsent } from "../core/my-tables.js";
import { keepOffline } from "../core/offline-copy.js";
import { toast } from "../core/toast.js";
import { listed, t } from "../core/words.js";
import { Outbox } from "../sync/outbox.js";
import { storeView } from "../sync/table.js";

/** @import { Table } from "../sync/types.js" */

/** @param {Table} table */
async function rotate(table) {
  const { path, view: old } = table;
  // If the answer is lost, the old link is found dead, and asking again gets the new one.
  table.findNewLink = () => rotate(table).catch(() => {});
  const view = await twice(() => request("POST", `${path}/rotate`, {})).catch((error) => {
    if (!error.retryable) table.findNewLink = null;
    throw error;
  });
  table.findNewLink = null;
  if (view.token === table.view.token) return;
  moveUnsent(old.token, view.token);
  forgetTable(old.token);
  table.view = view;
  storeView(view);
  noteNewLink(`/t/${old.token}`, `/t/${view.token}`);
  keepOffline();
  table.live.restart();
  table.changed();
}

/** @param {Table} table */
export async function replaceLink(table) {
  const action = t("Replace the link");
  const message = t("The old link stops working on every phone. The scores stay.");
  if (!(await confirmed({ title: action, message, action, danger: true }))) return;
  await table.flushed();
  await rotate(table);
  toast(t("Link replaced. Share the new one."));
}

/** @param {Table} table */
export async function deleteTable(table) {
  /** @type {{listings?: {name: string}[]}} */
  const { listings = [] } = await table.request("GET", "/settlement");
  const circles = listed(listings.map(circleCalled));
  const action = t("Delete the table");
  const message = [
    t("Its link, entries and result pages go for everyone. This cannot be undone."),
    circles && t("This night is in {circles}. The standings there will change.", { circles }),
  ];
  if (!(await confirmed({ title: action, message, action, danger: true }))) return;
  await table.request("DELETE", "").catch((error) => {
    if (!error.notFound) throw error;
  });
  new Outbox(() => table.view.token).clear();
  table.findNewLink = null;
  table.lose();
  forgetTable(table.view.token);
  location.replace("/");
}
