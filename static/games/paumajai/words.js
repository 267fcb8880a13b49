// An unsent entry in words. The twin of wording.py.
import { points } from "../../js/core/amounts.js";
import { listed, t, tn } from "../../js/core/words.js";
import { describeCommon, withDetails, withLiable, withTimes } from "../mahjong/words.js";
import { uncappedShare } from "./step.js";

export { call } from "./calls.js";

/**
 * @param {string} win
 * @param {Record<string, any>} rules
 * @param {import("../../js/core/types.js").TableEvent} event
 */
function withExtras(win, rules, event) {
  const { horses, multipliers = [] } = event;
  const entry = horses
    ? tn("{entry}, {count} horse", "{entry}, {count} horses", horses, { entry: win })
    : win;
  /** @param {number} index */
  const named = (index) => withTimes(rules.multipliers[index]);
  const isCapped = rules.cap !== null && uncappedShare(event, rules) > rules.cap;
  return withDetails(entry, [...multipliers.map(named), ...(isCapped ? [t("capped")] : [])]);
}

/** @type {import("../../js/sync/types.js").Parts["describe"]} */
export function describe(setup, event) {
  const { players, rules } = setup;
  const who = (/** @type {number} */ player) => players[player]?.name;
  const name = who(event.winner ?? event.player);
  const discarder = who(event.discarder);
  const values = {
    name,
    target: who(event.target) ?? t("everyone"),
    amount: points(event.amount ?? 0),
  };
  switch (event.kind ?? event.type) {
    case "self_draw":
      return withLiable(withExtras(t("{name} self-draws", values), rules, event), who(event.payer));
    case "discard_win": {
      const win = tn(
        "{winners} wins, {discarder} discarded",
        "{winners} win, {discarder} discarded",
        event.winners.length,
        { winners: listed(event.winners.map(who)), discarder },
      );
      return withExtras(win, rules, event);
    }
    case "exposed":
      return t("{name} kongs, {discarder} discarded", { name, discarder });
    case "added":
      return t("{name} adds a kong", values);
    case "concealed":
      return t("{name} makes a concealed kong", values);
    case "chase":
      return t("{name} chases {target} for {amount}", values);
    case "chased":
      return t("{name} is chased by {target} for {amount}", values);
    case "landlord":
      return t("{name} wins landlord, {amount} from {target}", values);
    case "landlorded":
      return t("{name} loses landlord, {amount} to {target}", values);
    default:
      return describeCommon(setup, event);
  }
}
