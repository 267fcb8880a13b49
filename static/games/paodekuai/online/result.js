// A finished hand, item by item.
import { signed } from "../../../js/core/amounts.js";
import { button } from "../../../js/core/controls.js";
import { el, find } from "../../../js/core/dom.js";
import { openSheet } from "../../../js/core/sheet.js";
import { toast } from "../../../js/core/toast.js";
import { listed, t } from "../../../js/core/words.js";
import { mustPlay, onNextTurn } from "./auto-play.js";
import { deal } from "./dealing.js";
import { openReplay } from "./replay.js";
import { resultItems } from "./result-items.js";
import { lastEnded, namesOf, playOf, whenChanged } from "./view.js";
import { mayNow } from "./waiting.js";

/** @import { Table } from "../../../js/sync/types.js" */
/** @import { Result } from "./view.js" */

/** Long enough to see the cards that ended the hand. */
const PAUSE_MS = 1300;

/** @type {import("../../../js/core/sheet.js").Sheet | undefined} */
let onShow;
/** The last hand whose result this page has shown. */
let told = 0;

/**
 * @param {Table} table
 * @param {Result} result
 */
function titleOf({ view }, { hand: number, winner }) {
  return winner === null
    ? t("Hand {number}: abandoned (中途解散)", { number })
    : t("Hand {number}: {name} goes out", { number, name: namesOf(view)[winner] });
}

/**
 * It stays, whatever is dealt meanwhile, until it is dismissed or this player's turn comes.
 * @param {Table} table
 * @param {Result} result
 */
export function openResult(table, result) {
  onShow?.close();
  told = Math.max(told, result.hand);
  const settle = () => {
    sheet.close();
    find("#settle").click();
  };
  const dealAgain = () => deal(table).then(sheet.close);
  function onward() {
    const { match_over, can_deal } = playOf(table.view);
    if (match_over) return button(t("Settle up"), settle, "primary");
    return can_deal && mayNow(table, "deal")
      ? button(t("Deal again"), dealAgain, "primary")
      : button(t("OK"), () => sheet.close(), "primary");
  }
  const abandoned = result.winner === null;
  const replay = () => openReplay(table, result.hand);
  const subscriptions = [
    onNextTurn(table, () => sheet.close()),
    // Hidden names are shown when the match ends, which may be while this is open.
    table.subscribe(() => sheet.retitle(titleOf(table, result))),
  ];
  const sheet = openSheet({
    title: titleOf(table, result),
    className: "hand-result",
    follows: table,
    screen: () => [
      abandoned &&
        el("p", {}, t("Bombs (炸弹) already paid stand. Nothing else in this hand counts.")),
      resultItems(namesOf(table.view), result),
      el(
        "div",
        { class: "sheet-foot" },
        playOf(table.view).phase === "playing" &&
          el("p", { class: "hint" }, t("The next hand has begun. This closes on your turn.")),
        el("div", { class: "row" }, !abandoned && button(t("Replay"), replay), onward()),
      ),
    ],
    onClose() {
      for (const unsubscribe of subscriptions) unsubscribe();
    },
  });
  onShow = sheet;
}

/**
 * The view drops a result at the next deal, and a slow phone may never get the view in between.
 * @param {Table} table
 * @param {number} hand
 * @returns {Promise<Result>}
 */
export async function resultOf(table, hand) {
  const { result } = playOf(table.view);
  return result?.hand === hand ? result : (await table.request("GET", `/hands/${hand}`)).result;
}

/**
 * Shows the result of each hand that ends while this page is open.
 * @param {Table} table
 */
export function startResults(table) {
  told = lastEnded(table.view);
  let timer = 0;

  async function tell() {
    const hand = lastEnded(table.view);
    if (hand <= told) return;
    told = hand;
    // With no signal it is still in the menu.
    const result = await resultOf(table, hand).catch(() => null);
    if (!result || table.gone || hand !== lastEnded(table.view)) return;
    if (!mustPlay(table)) return openResult(table, result);
    const { you } = playOf(table.view);
    const own = you === null ? [] : [t("you {amount}", { amount: signed(result.deltas[you]) })];
    toast(listed([titleOf(table, result), ...own]));
  }

  whenChanged(
    table,
    (view) => [lastEnded(view), playOf(view).phase],
    (view) => {
      clearTimeout(timer);
      if (lastEnded(view) <= told) return;
      if (playOf(view).phase === "playing") tell();
      else timer = window.setTimeout(tell, PAUSE_MS);
    },
  );
}
