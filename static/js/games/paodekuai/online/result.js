// A finished hand, item by item.
import { button } from "../../../core/controls.js";
import { el, find } from "../../../core/dom.js";
import { openSheet } from "../../../core/sheet.js";
import { t } from "../../../core/words.js";
import { deal } from "./dealing.js";
import { openReplay } from "./replay.js";
import { resultItems } from "./result-items.js";
import { namesOf, playOf, whenChanged } from "./view.js";

/** @import { Table } from "../../../sync/types.js" */

/** Long enough to see the cards that ended the hand. */
const PAUSE_MS = 1300;

/** @param {Table} table */
export function openResult(table) {
  const { result, match_over, can_deal } = playOf(table.view);
  if (!result) return;
  const names = namesOf(table.view);
  const { hand: number, winner } = result;
  const settle = () => {
    sheet.close();
    find("#settle").click();
  };
  const onward = match_over
    ? button(t("Settle up"), settle, "primary")
    : can_deal && table.isHost
      ? button(t("Deal again"), () => deal(table), "primary")
      : button(t("OK"), () => sheet.close(), "primary");
  const sheet = openSheet({
    title:
      winner === null
        ? t("Hand {number}: 中途解散", { number })
        : t("Hand {number}: {name} goes out", { number, name: names[winner] }),
    className: "hand-result",
    content: [
      winner === null &&
        el("p", {}, t("The 炸弹 already paid stand. Nothing else in this hand counts.")),
      resultItems(names, result),
      el(
        "div",
        { class: "sheet-foot" },
        el(
          "div",
          { class: "row" },
          winner !== null && button(t("Replay"), () => openReplay(table, number)),
          onward,
        ),
      ),
    ],
    onClose: table.subscribe(() => playOf(table.view).result?.hand !== number && sheet.close()),
  });
}

/**
 * Shows the result of each hand that ends while this page is open.
 * @param {Table} table
 */
export function startResults(table) {
  const ended = () => playOf(table.view).result?.hand;
  const before = ended();
  let timer = 0;
  whenChanged(table, ended, () => {
    clearTimeout(timer);
    if (ended() === before) return;
    const show = () => document.querySelector("dialog[open]") || table.gone || openResult(table);
    timer = window.setTimeout(show, PAUSE_MS);
  });
}
