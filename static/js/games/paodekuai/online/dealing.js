// What the host does to start and to end play.
import { confirmed } from "../../../core/confirm.js";
import { t } from "../../../core/words.js";
import { sendWhile } from "./sending.js";
import { playOf } from "./view.js";

/** @import { Table } from "../../../sync/types.js" */

/** @param {Table} table */
export const emptySeats = (table) => playOf(table.view).seats.filter(({ taken }) => !taken).length;

/** @param {Table} table */
export function deal(table) {
  const { hand } = table.view;
  const due = () => playOf(table.view).can_deal && table.view.hand === hand;
  return sendWhile(table, due, { type: "deal" });
}

/**
 * @param {Table} table
 * @param {import("../../../core/types.js").TableEvent} addBot
 */
export async function fillAndDeal(table, addBot) {
  for (let left = emptySeats(table); left > 0; left--) {
    await sendWhile(table, () => emptySeats(table) > 0, addBot);
  }
  await deal(table);
}

/** @param {Table} table */
export async function endMatch(table) {
  const phase = () => playOf(table.view).phase;
  const midHand = phase() === "playing";
  const title = midHand ? t("Break up the table (中途解散)") : t("End the match");
  const message = midHand
    ? t("The match ends now. In this hand, only the 炸弹 already paid count.")
    : t("No more hands will be dealt, and the scores stand as they are.");
  if (!(await confirmed({ title, message, action: t("End the match"), danger: true }))) return;
  // The hand may have been played out while the question was open.
  const type = phase() === "playing" ? "abandon" : "close";
  await sendWhile(table, () => !playOf(table.view).match_over, { type });
}
