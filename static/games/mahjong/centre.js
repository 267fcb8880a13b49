// What the middle of the felt leads to where the deal goes round, and the end of 北圈.
import { button } from "../../js/core/controls.js";
import { el, find } from "../../js/core/dom.js";
import { openSheet } from "../../js/core/sheet.js";
import { t } from "../../js/core/words.js";

/**
 * @param {any} table
 * @param {() => void} close
 */
function afterNorth(table, close) {
  async function drawSeats() {
    await table.send({ type: "draw_seats" });
    close();
  }
  function settle() {
    close();
    find("#settle").click();
  }
  return el(
    "div",
    { class: "side-by-side" },
    button(t("Shuffle seats"), drawSeats, "primary"),
    button(t("Settle up"), settle, "primary"),
  );
}

/** @param {any} table */
const isScoring = (table) => table.canScore && !table.shown.closed;

/**
 * @param {any} table
 * @param {string} title
 * @param {(view: import("../../js/core/types.js").View) => any[]} content the game's own
 */
export function openCentre(table, title, content) {
  function moveDealer() {
    sheet.close();
    const event = { type: "dealer", player: table.shown.dealer };
    const onCommand = (/** @type {object} */ command) => table.record(command);
    table.parts.openEntry({ setup: table.shown, table, event, fixed: true, onCommand });
  }
  const sheet = openSheet({
    title,
    follows: table,
    screen: () => [
      table.shown.after_north && isScoring(table) && afterNorth(table, () => sheet.close()),
      ...content(table.shown),
      isScoring(table) && button(t("Change the dealer or the round"), moveDealer),
    ],
  });
}

/**
 * Asks the host once, as the hand that ends 北圈 is entered.
 * @param {any} table
 */
export function offerAfterNorth(table) {
  let lastHand = table.shown.hand;
  function offer() {
    if (!table.shown.after_north || !isScoring(table)) return;
    const close = () => sheet.close();
    const sheet = openSheet({
      title: t("The North round is over"),
      content: [afterNorth(table, close), button(t("Play on in these seats"), close)],
    });
  }
  table.subscribe(() => {
    const { hand, after_north } = table.shown;
    // Later, so that the entry's own sheet has closed.
    if (after_north && hand > lastHand) setTimeout(offer);
    lastHand = hand;
  });
}
