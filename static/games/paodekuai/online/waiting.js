// When the server will let this player act for someone who keeps the table waiting.

/** @import { Table } from "../../../js/sync/types.js" */
/** @import { View } from "../../../js/core/types.js" */
/** @typedef {{seconds: number, ends_at: string}} Wait */

/**
 * How far this phone's clock is ahead of the server's, at most. No wait is seen before it begins,
 * so the least such gap is the best guess; a single one may only be a page that was opened late.
 */
const clock = { ahead: Infinity, sightings: 0 };

/** @param {Wait} wait */
function millisecondsLeft(wait) {
  if (!wait.seconds) return 0;
  const ahead = clock.sightings > 1 ? clock.ahead : Math.min(clock.ahead, 0);
  return Date.parse(wait.ends_at) + ahead - Date.now();
}

/** @param {Wait} wait */
export const secondsLeft = (wait) =>
  Math.min(wait.seconds, Math.max(0, Math.ceil(millisecondsLeft(wait) / 1000)));

/**
 * @param {View} view
 * @param {string} type of event
 */
export const hasWaitedFor = ({ wait }, type) =>
  Boolean(wait?.allows.includes(type)) && !secondsLeft(wait);

/** @param {View} view */
export const mayTakeOver = ({ takeover }) => Boolean(takeover) && !secondsLeft(takeover);

/**
 * @param {Table} table
 * @param {"deal" | "close"} type
 */
export const mayNow = (table, type) => table.isHost || hasWaitedFor(table.view, type);

/**
 * Redraws the page when a wait ends, since no view says so.
 * @param {Table} table
 */
export function startWaiting(table) {
  let [timer, lastBegan] = [0, 0];
  function watch() {
    clearTimeout(timer);
    /** @type {Wait[]} */
    const waits = [table.view.wait, table.view.takeover].filter(Boolean);
    const began = Math.max(...waits.map((wait) => Date.parse(wait.ends_at) - 1000 * wait.seconds));
    if (began > lastBegan) {
      lastBegan = began;
      clock.ahead = Math.min(clock.ahead, Date.now() - began);
      clock.sightings++;
    }
    const running = waits.map(millisecondsLeft).filter((left) => left > 0);
    if (running.length) timer = window.setTimeout(() => table.changed(), Math.min(...running));
  }
  table.subscribe(watch);
  watch();
}
