// The paper sheet: a column for each player and a line for each hand, which opens to its entries.
import { signed, tone } from "../core/amounts.js";
import { el, icon } from "../core/dom.js";
import { t } from "../core/words.js";
import { authorOf } from "../sync/authors.js";
import { changes, clock } from "./line-notes.js";

/** @import { Hand, Item } from "./types.js" */

const CHEVRON = "m6 9 6 6 6-6";

/**
 * @param {object} sheet
 * @param {import("../core/types.js").View} sheet.view
 * @param {Hand[]} sheet.hands
 * @param {Set<number>} sheet.opened hands, by number
 * @param {boolean} sheet.complete whether running totals can be trusted
 * @param {(hand: number) => void} sheet.onHand
 * @param {(seq: number) => void} sheet.onLine
 */
export function scoreGrid({ view, hands, opened, complete, onHand, onLine }) {
  const { seats, players, time_zone: zone } = view;
  // Someone who only came to eat takes no column.
  const scored = (/** @type {number} */ player) =>
    players[player].total || hands.some(({ items }) => items.some(({ deltas }) => deltas[player]));
  const columns = [...players.keys()].filter((player) => seats.includes(player) || scored(player));
  let digits = 2;

  /** @param {"b" | "td"} tag @param {number} amount */
  function figure(tag, amount = 0) {
    const text = signed(amount);
    // A comma or a point is half as wide as a digit.
    digits = Math.max(digits, (text.length + text.replace(/[,.]/g, "").length) / 2);
    return el(tag, { class: tone(amount) }, text);
  }
  /**
   * As on paper, there is nothing under someone who was not playing.
   * @param {number[]} amounts
   * @param {number[]} playing
   */
  const figures = (amounts, playing) =>
    columns.map((player) =>
      amounts[player] || playing.includes(player) ? figure("td", amounts[player]) : el("td"),
    );

  /** @param {Item} item @param {boolean} alone the hand's own line has its figures */
  function entry(item, alone) {
    const { seq, id, status, text, struck, scoring, deltas } = item;
    const unsent = status && (status === "refused" ? t("Not accepted") : t("Not sent"));
    const note = unsent || changes(item, view).at(-1);
    const words = [
      el(struck ? "s" : "span", {}, text),
      el("small", {}, [clock(item.at, zone), authorOf(view, item.by)].filter(Boolean).join(" · ")),
      note && el("mark", {}, note),
    ];
    const key = { "data-key": `line-${seq ?? id}` };
    // What a view said of an undo or a correction is no line of the server's history.
    const opens = seq && (item.at || scoring);
    const face = opens
      ? el("button", { ...key, type: "button", onclick: () => onLine(seq) }, words)
      : el("p", key, words);
    return el(
      "tbody",
      { class: scoring ? "entry-line" : "entry-line aside" },
      el("tr", {}, el("td", { colspan: columns.length + 1 }, face)),
      !alone &&
        deltas.some(Boolean) &&
        el("tr", {}, el("td"), figures(deltas, item.seats ?? seats)),
    );
  }

  /** @param {Hand} hand */
  function handLine({ number, items, deltas, totals, played }) {
    const alone = played && items.filter((item) => item.deltas.some(Boolean)).length === 1;
    const entries = () => items.map((item) => entry(item, alone));
    if (!played) return entries();
    const playing = items.flatMap((item) => (item.scoring ? (item.seats ?? seats) : []));
    const open = opened.has(number);
    const unsent = items.some(({ status }) => status);
    const changed = items.some((item) => changes(item, view).length);
    const flag = unsent ? t("Not sent") : changed ? t("Corrected") : "";
    const toggle = el(
      "button",
      {
        type: "button",
        class: unsent ? "unsent-hand" : changed ? "changed-hand" : undefined,
        "data-key": `hand-${number}`,
        "aria-label": `${t("Hand {number}", { number })} ${flag}`.trim(),
        "aria-expanded": open,
      },
      el("span", {}, number),
      icon(CHEVRON),
    );
    const line = el(
      "tbody",
      { class: "hand-line", "data-hand": number, onclick: () => onHand(number) },
      el("tr", {}, el("th", { scope: "row" }, toggle), figures(deltas, playing)),
    );
    if (!open) return line;
    const running = el("tr", {}, el("th", { scope: "row" }, t("So far")), figures(totals, columns));
    return [line, ...entries(), complete && el("tbody", { class: "running" }, running)];
  }

  const names = columns.map((player) =>
    el(
      "th",
      { scope: "col" },
      !seats.includes(player) && el("small", {}, t("Resting")),
      el("bdi", {}, players[player].name),
      figure("b", players[player].total),
    ),
  );
  const head = el("tr", {}, el("th", { scope: "col" }, t("Hand")), names);
  const grid = el("table", {}, el("thead", {}, head), hands.flatMap(handLine));
  grid.style.setProperty("--players", `${columns.length}`);
  grid.style.setProperty("--digits", `${digits}`);
  return grid;
}
