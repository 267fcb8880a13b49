import { sendWhile } from "./sending.js";
import { playOf } from "./view.js";

/** @param {import("./view.js").Play} play */
export const onAutoPlay = ({ you, seats }) => you !== null && seats[you].auto;

/**
 * Turns 托管 on or off for this player. While it is on the table moves quickly, so the request
 * often crosses a play.
 * @param {import("../../../sync/types.js").Table} table
 * @param {boolean} on
 */
export function setAutoPlay(table, on) {
  return sendWhile(table, () => onAutoPlay(playOf(table.view)) !== on, { type: "auto_play", on });
}
