// The table's log, undone steps included: who changed what, and when.
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { amountsInWords } from "../entry/same-hand.js";
import { authorOf } from "../sync/authors.js";
import { clock } from "./line-notes.js";

/** @import { Row } from "../core/types.js" */

/** @param {import("../sync/types.js").Table} table */
export async function openEveryChange(table) {
  /** @type {{changes: Row[], next: number | null}} */
  let read = await table.request("GET", "/changes");

  async function readEarlier() {
    const { changes, next } = await table.request("GET", `/changes?before=${read.next}`);
    read = { changes: [...read.changes, ...changes], next };
    sheet.redraw();
  }

  /** @param {Row} change */
  function row({ text, deltas, at, by, hand, scoring }) {
    const { view } = table;
    const facts = [
      scoring && t("Hand {number}", { number: hand }),
      clock(at, view.time_zone),
      authorOf({ ...view, anyone_scores: true }, by),
    ];
    return el(
      "li",
      {},
      el("span", { class: "hint" }, facts.filter(Boolean).join(" · ")),
      text,
      el("span", { class: "hint" }, amountsInWords(view.players, deltas)),
    );
  }

  const sheet = openSheet({
    title: t("Every change"),
    screen: () => [
      el("p", { class: "hint" }, t("Newest first. What was undone is listed too.")),
      el("ol", { class: "menu entries", tabindex: 0 }, read.changes.map(row)),
      read.next && button(t("Earlier entries"), readEarlier),
    ],
  });
}
