// The night has gone on at another table: going there, or as host giving way to it.
import { signed } from "../core/amounts.js";
import { request, twice } from "../core/api.js";
import { circleCalled } from "../core/circle-name.js";
import { confirmed } from "../core/confirm.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { enter } from "../core/enter-table.js";
import { openSheet } from "../core/sheet.js";
import { isolated, listed, t, tn } from "../core/words.js";
import { entriesUnder } from "../entry/same-hand.js";
import { looksTheSame } from "../sync/authors.js";
import { takeUnsentTo } from "./stranded.js";

/** @import { Continued, Row, View } from "../core/types.js" */
/** @import { Settlement } from "../settle/types.js" */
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
 * @template Other
 * @param {Row[]} rows
 * @param {Other[]} others each stands for one row at most
 * @param {(row: Row, other: Other) => boolean} isMatch
 */
function matchedIn(rows, others, isMatch) {
  const left = [...others];
  return rows.filter((row) => {
    const place = left.findIndex((other) => isMatch(row, other));
    return place >= 0 && left.splice(place, 1);
  });
}

/**
 * Nobody must be asked to enter again what the copy's host already has, or what a circle keeps.
 * @param {Table} table
 * @param {string} url
 * @param {Settlement["home"]} home this table's
 * @param {Settlement["carried"]} carried the copy's
 */
async function whatItLacks(table, url, home, carried) {
  const missing = await missingFrom(table, url);
  if (!missing.length) return [];
  /** @type {{entries: Row[]}} */
  const { entries } = await request("GET", `${pathOf(url)}/history?limit=500`);
  const payments = missing.filter(({ event }) => event.type === "payment");
  // A circle that has switched already knows nothing of what was paid here since.
  const kept = home?.holds
    ? payments
    : matchedIn(
        payments,
        carried,
        ({ event }, paid) =>
          event.from === paid.from && event.to === paid.to && event.amount === paid.amount,
      );
  const alike = matchedIn(
    missing.filter(({ scoring }) => scoring),
    entries.filter(({ seq }) => seq >= missing[0].seq),
    looksTheSame,
  );
  const lacking = missing.filter((row) => !kept.includes(row) && !alike.includes(row));
  /** @type {[string, Row[]][]} */
  const groups = [
    [t("It lacks these. Ask its host to enter any that still count:"), lacking],
    [t("It has a hand like each of these. Enter one again only if it was another hand:"), alike],
    [t("It lacks these payments. The circle keeps them, so do not enter them again:"), kept],
  ];
  return groups.flatMap(([words, rows]) =>
    rows.length ? entriesUnder(table.view, words, rows) : [],
  );
}

/** @param {View} view */
function standing({ hand, players }) {
  const totals = players.map(({ name, total }) => `${isolated(name)}\u00a0${signed(total)}`);
  return `${tn("{count} hand", "{count} hands", hand - 1)} · ${listed(totals)}`;
}

/**
 * A circle that an organiser has switched to a copy no longer goes where this table's host does.
 * @param {Settlement["home"]} home this table's
 * @param {string} action
 */
async function agreedToPartFrom(home, action) {
  if (home?.why !== "copy") return true;
  const message = t(
    "Another copy of this night is in {circle}. Hands at the table that you chose count there only if you send its link to an organiser, and they add it.",
    { circle: circleCalled(home) },
  );
  return confirmed({ title: t("The circle counts another table"), message, action, danger: true });
}

/**
 * @param {Table} table
 * @param {Settlement["home"]} home this table's
 * @param {Continued} notice
 * @param {() => Promise<unknown>} lookAgain
 */
async function offer(table, home, notice, lookAgain) {
  const { url } = notice;
  const { version } = table.view;
  const mayFollow = table.isHost && notice.kind === "copy" && table.view.can.correct;
  /** @type {[View, Settlement]} */
  const [view, { home: theirs, carried }] = await Promise.all([
    request("GET", pathOf(url)),
    request("GET", `${pathOf(url)}/settlement`),
  ]);
  const missing = mayFollow ? await whatItLacks(table, url, home, carried) : [];
  const isCounted = notice.kind === "copy" && theirs?.holds && theirs.id === home?.id;
  const action = t("Follow it, and end this table");

  async function follow() {
    if (!isCounted && !(await agreedToPartFrom(home, action))) return;
    if (table.view.version !== version) return lookAgain();
    await twice(() => table.request("POST", "/follow", { table: view.token }));
    return goOnAt(table, url);
  }

  return el(
    "section",
    { class: "well stack" },
    el("b", {}, noticeInWords(notice)),
    el("p", {}, standing(view)),
    isCounted && el("b", {}, t("The circle counts this one.")),
    ...missing,
    mayFollow
      ? button(action, follow, "primary")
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
    if (hasCopy && !(await agreedToPartFrom(home, staying))) return;
    await twice(() => table.request("DELETE", "/continued"));
    table.accept(await table.request("GET", ""));
    sheet.close();
  }

  const newestFirst = [...(table.view.continued ?? [])].reverse();
  const hasCopy = newestFirst.some(({ kind }) => kind === "copy");
  const staying = hasCopy ? t("That is not our night. Stay here") : t("Remove this notice");
  /** @type {Settlement} */
  const { home } = await table.request("GET", "/settlement");
  const offers = await Promise.all(
    newestFirst.map((notice) => offer(table, home, notice, lookAgain)),
  );
  const sheet = openSheet({
    title: t("Carried on elsewhere"),
    content: [
      el("p", {}, t("This table: {standing}", { standing: standing(table.view) })),
      ...offers,
      table.isHost && button(staying, clear),
    ],
  });
}
