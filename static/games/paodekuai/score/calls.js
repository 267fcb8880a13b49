import { callAdjustment } from "../../../js/entry/adjustment-words.js";
import { ABANDON_CALL, handCall, spokenName } from "../calls.js";
import { HAND_SIZE } from "../terms.js";

/** @type {import("../../../js/sync/types.js").Parts["call"]} */
export function call(setup, event) {
  const { players, seats } = setup;
  switch (event.type) {
    case "adjustment":
      return callAdjustment(setup, event);
    case "bomb":
      return `${spokenName(players[event.player])}炸彈，即刻收分`;
    case "hand": {
      /** @param {number} count */
      const leftWith = (count) =>
        seats.filter((_, seat) => event.cards_left[seat] === count).map((one) => players[one]);
      return handCall(leftWith(0)[0], leftWith(HAND_SIZE));
    }
    case "abandon":
      return ABANDON_CALL;
    default:
      return "";
  }
}
