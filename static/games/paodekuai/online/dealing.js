// Starting and ending play.
import { confirmed } from "../../../js/core/confirm.js";
import { t } from "../../../js/core/words.js";
import { sendWhile } from "./sending.js";
import { isFree, playOf } from "./view.js";

/** @import { Table } from "../../../js/sync/types.js" */

/** The server can answer before the second half of a slow double tap. */
const DOUBLE_TAP_MS = 600;

/** @param {Table} table */
export const freeSeats = (table) => playOf(table.view).seats.filter(isFree).length;

/** @param {Table} table */
export function deal(table) {
  const { hand } = table.view;
  const due = () => playOf(table.view).can_deal && table.view.hand === hand;
  return sendWhile(table, due, { type: "deal" });
}

/**
 * @param {Table} table
 * @param {string} level
 */
function seatBot(table, level) {
  const free = freeSeats(table);
  return sendWhile(table, () => free > 0 && freeSeats(table) === free, { type: "add_bot", level });
}

/**
 * Takes as long as a double tap, so that its guard drops the second half.
 * @param {Table} table
 * @param {string} level
 */
export function addBot(table, level) {
  const rest = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  return Promise.all([seatBot(table, level), rest]);
}

/**
 * @param {Table} table
 * @param {string} level
 */
export async function fillAndDeal(table, level) {
  for (let left = freeSeats(table); left > 0; left--) await seatBot(table, level);
  await deal(table);
}

/** @param {Table} table */
export async function endMatch(table) {
  const phase = () => playOf(table.view).phase;
  const midHand = phase() === "playing";
  const title = midHand ? t("Abandon (中途解散)") : t("End the match");
  const message = midHand
    ? t("The match ends now. In this hand, only bombs (炸弹) already paid count.")
    : t("No more hands will be dealt, and the scores stand as they are.");
  if (!(await confirmed({ title, message, action: t("End the match"), danger: true }))) return;
  // The hand may have been played out, or another dealt, while the question was open.
  const type = midHand && phase() === "playing" ? "abandon" : "close";
  const stillMeant = () => !playOf(table.view).match_over && (midHand || phase() !== "playing");
  await sendWhile(table, stillMeant, { type });
}
