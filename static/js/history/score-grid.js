import { signed, tone } from "../core/amounts.js";
import { el } from "../core/dom.js";
import { t } from "../core/words.js";
import { inWords } from "../manage/unsent-sheet.js";
import { changes, clock } from "./correction.js";

/** @import { Child } from "../core/dom.js" */

/**
 * A column for each player, and for each hand its running totals above its entries, newest first.
 * @param {import("../sync/types.js").Table & {waiting?: import("../sync/outbox.js").Unsent[]}} table
 * @param {import("./types.js").Pages | undefined} pages
 * @param {(seq: number) => void} onTap
 */
export function scoreGrid(table, pages, onTap) {
  const { seats, players } = table.shown;
  const columns = [...new Set([...seats, ...players.keys()])];
  let characters = 1;

  /**
   * @param {number} amount
   * @param {"b" | "td"} tag
   */
  function figure(amount, tag) {
    const text = signed(amount);
    characters = Math.max(characters, text.length);
    return el(tag, { class: tone(amount) }, text);
  }
  /** @param {number[]} amounts */
  const figures = (amounts) =>
    el(
      "tr",
      {},
      columns.map((player) => figure(amounts[player] ?? 0, "td")),
    );
  /**
   * @param {string} kind
   * @param {Child} words
   * @param {number[] | false} amounts
   */
  const block = (kind, words, amounts) =>
    el(
      "tbody",
      { class: kind },
      el("tr", {}, el("td", { colspan: columns.length }, words)),
      amounts && figures(amounts),
    );

  const unsent = (table.waiting ?? []).map((entry) => {
    const words = el("p", {}, el("span", {}, inWords(entry)), el("mark", {}, t("Not sent")));
    return block("line", words, entry.step.deltas.some(Boolean) && entry.step.deltas);
  });

  const sent = (pages?.lines ?? []).flatMap((line, index, lines) => {
    const { seq, hand, text, struck, scoring, deltas } = line;
    const words = el(
      "button",
      { type: "button", id: `line-${seq}`, onclick: () => onTap(seq) },
      el(struck ? "s" : "span", {}, text),
      el("small", {}, clock(line.at)),
      changes(line)
        .slice(-1)
        .map((note) => el("mark", {}, note)),
    );
    const entry = block(scoring ? "line" : "line aside", words, deltas.some(Boolean) && deltas);
    // 收皮 and the like, after the last hand, are not the start of another.
    const unplayed = lines.every((other) => other.hand < hand || !other.scoring);
    if (lines[index - 1]?.hand === hand || unplayed) return entry;
    const number = el("b", {}, t("Hand {number}", { number: hand }));
    const heading = el("h3", {}, number, el("small", {}, t("Running totals")));
    return [block("hand", heading, line.totals), entry];
  });

  const names = columns.map((player) =>
    el(
      "th",
      { scope: "col" },
      el("bdi", {}, players[player].name),
      figure(players[player].total, "b"),
      !seats.includes(player) && el("small", {}, t("Resting")),
    ),
  );
  const grid = el("table", {}, el("thead", {}, el("tr", {}, names)), unsent.reverse(), sent);
  grid.style.setProperty("--players", `${columns.length}`);
  grid.style.setProperty("--characters", `${characters}`);
  return grid;
}
