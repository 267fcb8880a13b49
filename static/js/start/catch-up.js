// Makes the rows on screen true: sends what is unsent, and asks what became of each table.
import { ApiError, request } from "../core/api.js";
import { recoverLinks } from "../core/my-links.js";
import { myTables, unsentCount, updateTable } from "../core/my-tables.js";
import { reloadAfterUpgrade } from "../core/upgrade.js";
import { keptLinks, sending, showKeptLinks } from "./kept-list.js";

const RETRY_MS = 10_000;

let timer = 0;
/** @type {Set<string>} */
const underWay = new Set();

reloadAfterUpgrade(() => !document.querySelector("#import:disabled"));

/** @param {string} token */
async function send(token) {
  const before = sending.get(token)?.sent ?? 0;
  sending.set(token, { sent: before, sending: true });
  showKeptLinks();
  try {
    const { sent, refused } = await (await import("../sync/delivery.js")).sendUnsent(token);
    sending.set(token, { sent: before + sent, refused: refused > 0 });
  } catch (error) {
    sending.set(token, { sent: before });
    throw error;
  }
}

/** @param {{token: string}} table */
async function refresh({ token }) {
  if (underWay.has(token)) return;
  underWay.add(token);
  try {
    if (unsentCount(token)) await send(token);
    updateTable(token, await request("GET", `/api/tables/${token}`));
  } catch (error) {
    if (error instanceof ApiError && error.notFound) updateTable(token, null);
  } finally {
    underWay.delete(token);
    showKeptLinks();
  }
}

export async function catchUp() {
  // First, so that entries whose link this phone replaced go to the new one.
  await recoverLinks().then(showKeptLinks, () => {});
  const { inPlay, others } = keptLinks();
  const shown = new Set([...inPlay, ...others].map(({ token }) => token));
  const tables = myTables().filter(({ token, gone }) => shown.has(token) && !gone);
  await Promise.all(tables.map(refresh));
  // A weak signal comes and goes with no `online` event.
  clearTimeout(timer);
  const waiting = tables.some(({ token }) => unsentCount(token) && !sending.get(token)?.refused);
  if (waiting) timer = window.setTimeout(catchUp, RETRY_MS);
}
