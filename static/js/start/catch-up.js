// Makes the rows on screen true: a table may have moved on since this phone last had it open.
import { ApiError, request } from "../core/api.js";
import { myTables, updateTable } from "../core/my-tables.js";
import { keptLinks, showKeptLinks } from "./kept-list.js";

/** @type {Set<string>} */
const underWay = new Set();

/** @param {string} token */
async function refresh(token) {
  if (underWay.has(token)) return;
  underWay.add(token);
  try {
    updateTable(token, await request("GET", `/api/tables/${token}`));
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) updateTable(token, null);
  } finally {
    underWay.delete(token);
    showKeptLinks();
  }
}

export async function catchUp() {
  const { inPlay, others } = keptLinks();
  const shown = new Set([...inPlay, ...others].map(({ token }) => token));
  const tables = myTables().filter(({ token, gone }) => shown.has(token) && !gone);
  await Promise.all(tables.map(({ token }) => refresh(token)));
}
