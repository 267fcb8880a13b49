// The night has gone on at another table: going there, or as host giving way to it.
import { signed } from "../core/amounts.js";
import { request, twice } from "../core/api.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { enter } from "../core/enter-table.js";
import { openSheet } from "../core/sheet.js";
import { listed, t, tn } from "../core/words.js";
import { plainList, takeUnsentTo } from "./stranded.js";

/** @import { Continued, Row, View } from "../core/types.js" */
/** @import { Table } from "../sync/types.js" */

/** @param {string} url */
const pathOf = (url) => `/api/tables/${url.split("/").pop()}`;

/** @param {Continued} notice */
export function noticeInWords({ kind, by_host: byHost }) {
  if (kind === "copy") {
    return byHost ? t("The host carried on at a copy.") : t("Someone carried on at a copy.");
  }
  return byHost ? t("The host opened the next table.") : t("Someone opened another table.");
}

/**
 * Unsent entries go along only to a copy, which is the same night.
 * @param {Table} table
 * @param {string} url
 */
export async function goOnAt(table, url) {
  /** @type {View} */
  const view = await request("GET", pathOf(url));
  const isSameNight = view.night === table.view.night;
  return table.unsent && isSameNight ? takeUnsentTo(table.view.token, view) : enter(view);
}

/**
 * A copy shares this table's rows, ids included, up to the moment that it was made.
 * @param {Table} table
 * @param {string} url
 * @returns {Promise<Row[]>} oldest first
 */
async function missingFrom(table, url) {
  /** @type {Row[]} */
  const missing = [];
  /** @type {number | null} */
  let before = table.view.version + 1;
  while (before) {
    /** @type {{changes: Row[], next: number | null}[]} */
    const [ours, theirs] = await Promise.all(
      [table.path, pathOf(url)].map((path) => request("GET", `${path}/changes?before=${before}`)),
    );
    const shared = new Set(theirs.changes.map(({ id }) => id));
    const own = ours.changes.filter(({ id }) => !shared.has(id));
    missing.push(...own);
    before = own.length < ours.changes.length ? null : ours.next;
  }
  return missing.reverse();
}

/**
 * A circle keeps the payments that a copy lacks, so entering those again would count them twice.
 * @param {Table} table
 * @param {string} url
 */
async function whatItLacks(table, url) {
  const [missing, { home }] = await Promise.all([
    missingFrom(table, url),
    table.request("GET", "/settlement"),
  ]);
  const isOnTab = home && (home.holds || home.why === "copy");
  const kept = missing.filter(({ event }) => isOnTab && /payment$/.test(event.type));
  /** @type {(words: string, rows: Row[]) => Node[]} */
  const group = (words, rows) =>
    rows.length ? [el("p", {}, words), plainList(rows.map(({ text }) => text))] : [];
  return [
    ...group(
      t("It lacks these. Ask its host to enter any that still count:"),
      missing.filter((row) => !kept.includes(row)),
    ),
    ...group(
      t("It lacks these payments. The circle keeps them, so do not enter them again:"),
      kept,
    ),
  ];
}

/** @param {View} view */
function standing({ hand, players }) {
  const totals = players.map(({ name, total }) =>
    t("{name} {amount}", { name, amount: signed(total) }),
  );
  return `${tn("{count} hand", "{count} hands", hand - 1)} · ${listed(totals)}`;
}

/**
 * @param {Table} table
 * @param {Continued} notice
 * @param {() => Promise<unknown>} lookAgain
 */
async function offer(table, notice, lookAgain) {
  const { url } = notice;
  const { version } = table.view;
  const mayFollow = table.isHost && notice.kind === "copy" && table.view.can.correct;
  /** @type {[View, Node[]]} */
  const [view, missing] = await Promise.all([
    request("GET", pathOf(url)),
    mayFollow ? whatItLacks(table, url) : [],
  ]);

  async function follow() {
    if (table.view.version !== version) return lookAgain();
    await twice(() => table.request("POST", "/follow", { table: view.token }));
    return goOnAt(table, url);
  }

  return el(
    "section",
    { class: "well stack" },
    el("b", {}, noticeInWords(notice)),
    el("p", {}, standing(view)),
    ...missing,
    mayFollow
      ? button(t("Follow it, and end this table"), follow, "primary")
      : button(t("Go to that table"), () => goOnAt(table, url), "primary"),
  );
}

/**
 * @param {Table} table
 * @param {string} url
 */
function openMoved(table, url) {
  async function takeBack() {
    await twice(() => table.request("DELETE", "/follow"));
    table.accept(await table.request("GET", ""));
    sheet.close();
  }
  const sheet = openSheet({
    title: t("The night has moved"),
    content: [
      el("p", {}, t("This table takes no more entries and asks for no money.")),
      button(t("Go to that table"), () => goOnAt(table, url), "primary"),
      table.isHost && button(t("Bring it back here"), takeBack),
    ],
  });
}

/** @param {Table} table */
export async function openCarriedOn(table) {
  if (table.view.moved_to) return openMoved(table, table.view.moved_to);
  table.needSignal();
  // What this phone entered with no signal lands first, so that the list has it.
  if (!table.waiting.some(({ refused }) => refused)) await table.flushed();

  /** @returns {Promise<unknown>} */
  function lookAgain() {
    sheet.close();
    return openCarriedOn(table);
  }

  async function clear() {
    await twice(() => table.request("DELETE", "/continued"));
    table.accept(await table.request("GET", ""));
    sheet.close();
  }

  const newestFirst = [...(table.view.continued ?? [])].reverse();
  const hasCopy = newestFirst.some(({ kind }) => kind === "copy");
  const offers = await Promise.all(newestFirst.map((notice) => offer(table, notice, lookAgain)));
  const sheet = openSheet({
    title: t("Carried on elsewhere"),
    content: [
      el("p", {}, t("This table: {standing}", { standing: standing(table.view) })),
      ...offers,
      table.isHost &&
        button(hasCopy ? t("That is not our night. Stay here") : t("Remove this notice"), clear),
    ],
  });
}
