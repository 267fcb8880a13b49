// What the start page says about each link that this phone has opened. No DOM.
import { day, listed, t, tn } from "../core/words.js";

/** @import { KnownTable } from "../core/my-tables.js" */

/**
 * @typedef {object} Row
 * @property {string} path
 * @property {string} name
 * @property {string} detail
 * @property {string} badge
 * @property {number} seen milliseconds since 1970
 * @property {boolean} [inPlay]
 * @property {string} [warning] about entries that the server has not got
 * @property {string} [news] about entries that it has just got
 */

/**
 * A table's unsent entries.
 * @typedef {{waiting: number, sending?: boolean, refused?: boolean, sent?: number}} Unsent
 */

/** Many tables never do 收皮, so one that has been still for this long is over. */
const STILL_MS = 18 * 3_600_000;
/** From midnight UTC on the night's date: past the next evening in every time zone. */
const NIGHT_MS = 3 * 24 * 3_600_000;

/** @param {KnownTable} table @param {number} now */
function isInPlay({ closed, gone, played, seen, date, changed }, now) {
  if (closed || gone || now - (played ?? seen) > STILL_MS) return false;
  // An old table that was only looked at today is not being played.
  return changed || !date || now - Date.parse(date) < NIGHT_MS;
}

/** @param {string} date @param {number} now */
function dateInWords(date, now) {
  const thisYear = date.startsWith(`${new Date(now).getFullYear()}`);
  return thisYear ? day(date) : day(date, undefined, { dateStyle: "medium" });
}

/** @param {Unsent} unsent */
function warningOf({ waiting, sending, refused }) {
  if (!waiting) return "";
  if (sending) return tn("Sending {count} entry…", "Sending {count} entries…", waiting);
  const count = tn("{count} entry not yet sent", "{count} entries not yet sent", waiting);
  return refused ? `${count} · ${t("Open the table to decide")}` : count;
}

/**
 * @param {KnownTable} table
 * @param {Unsent} unsent
 * @param {number} now
 * @param {string} [game] its name, if that is known
 * @returns {Row}
 */
export function tableRow(table, unsent, now, game) {
  const { token, name, players, role, seated, closed, gone, hand, date, seen } = table;
  const stage = closed ? t("Finished") : t("Hand {number}", { number: hand });
  const facts = [
    game,
    date && dateInWords(date, now),
    gone ? t("This link no longer works") : stage,
    name && listed(players),
  ];
  const watching = seated ? t("Player") : t("View only");
  const { sent = 0 } = unsent;
  return {
    path: `/t/${token}`,
    name: name || listed(players) || t("A table that this phone scored"),
    detail: facts.filter(Boolean).join(" · "),
    badge: gone ? "" : role === "host" ? t("Host") : watching,
    seen,
    inPlay: isInPlay(table, now),
    warning: warningOf(gone ? { ...unsent, refused: true } : unsent),
    news: sent
      ? tn("{count} entry has now been sent", "{count} entries have now been sent", sent)
      : "",
  };
}

/** @param {import("../core/my-circles.js").KnownCircle} circle @returns {Row} */
export function circleRow({ token, name, nights, seen }) {
  return {
    path: `/c/${token}`,
    name: name || t("A circle of regulars"),
    detail: nights === undefined ? "" : tn("{count} night", "{count} nights", nights),
    badge: t("Circle"),
    seen,
  };
}
