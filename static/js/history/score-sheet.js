import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { redraw } from "../core/redraw.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { openLine } from "./correction.js";
import { openEveryChange } from "./every-change.js";
import { handsOf } from "./hands.js";
import { moreColumns } from "./more-columns.js";
import { scoreGrid } from "./score-grid.js";
import { keepLines } from "./stored-lines.js";

/**
 * @param {import("../sync/types.js").Table} table
 * @param {object} [options]
 * @param {number} [options.hand] to open at; without one, the latest
 * @param {(seq: number) => unknown} [options.moveSwap] moves a swap back to where it happened
 */
export function openScoreSheet(table, { hand: sought, moveSwap } = {}) {
  const stored = keepLines(table);
  /** @type {Set<number>} */
  const opened = new Set();
  let arrived = false;

  const title = t("All entries");
  const status = el("p", { class: "hint", role: "status" });
  const retry = button(t("Try again"), () => stored.read(), "quiet");
  const scroller = el("div", { class: "scores", role: "group", "aria-label": title, tabindex: 0 });
  const more = moreColumns(scroller);
  const content = [el("div", { class: "score-notice" }, status, retry, more.element), scroller];
  openSheet({ title, className: "tall score-sheet", content, onClose: stored.subscribe(draw) });
  draw();

  /** @param {import("./types.js").Hand[]} hands */
  function notice(hands) {
    const { copy, problem } = stored;
    if (problem && copy.gaps) return `${problem} ${t("Some entries are missing here.")}`;
    if (problem) return problem;
    if (!hands.length && !copy.more) return copy.stale ? t("Loading…") : t("Nothing recorded yet");
    return table.canScore && table.view.can.correct
      ? t("Tap a hand to open it, and an entry to correct it.")
      : t("Tap a hand to see its entries.");
  }

  /** Opens the hand that was asked for, once it has been read. @param {number[]} numbers */
  function arrive(numbers) {
    const number = sought ?? numbers[0];
    if (numbers.includes(number)) opened.add(number);
    const settled = !stored.copy.stale || stored.problem;
    const unread = sought && stored.copy.more && !numbers.some((each) => each <= sought);
    if (settled && unread && !stored.problem) stored.readEarlier();
    else arrived = Boolean(settled);
  }

  /** @param {number} number */
  function onHand(number) {
    if (!opened.delete(number)) opened.add(number);
    arrived = true;
    draw();
  }

  function draw() {
    const { copy, problem } = stored;
    const hands = handsOf(copy, table.waiting ?? []);
    const arriving = !arrived;
    if (arriving) {
      opened.clear();
      arrive(hands.filter(({ played }) => played).map(({ number }) => number));
    }
    // Rewriting the same words would make a screen reader repeat them.
    if (status.textContent !== notice(hands)) status.textContent = notice(hands);
    retry.hidden = !problem;
    const onLine = (/** @type {number} */ seq) => openLine(table, seq, moveSwap);
    redraw(scroller, () => [
      scoreGrid({ view: table.shown, hands, opened, complete: !copy.gaps, onHand, onLine }),
      copy.more && button(t("Earlier entries"), () => stored.readEarlier(), "earlier"),
      table.view.can.correct &&
        table.view.version > 0 &&
        button(t("Every change"), () => openEveryChange(table), "earlier"),
    ]);
    more.update();
    if (arriving && sought) showAtTop(scroller.querySelector(`[data-hand="${sought}"]`));
  }

  /** @param {Element | null} line */
  function showAtTop(line) {
    const names = scroller.querySelector("th")?.getBoundingClientRect();
    if (line && names) scroller.scrollTop += line.getBoundingClientRect().top - names.bottom;
  }
}
