// An unsent entry in words. A test holds these to games/paumajai/wording.py.
import { points } from "../../core/amounts.js";
import { listed, t, tn } from "../../core/words.js";

/** @type {import("../../sync/types.js").Parts["describe"]} */
export function describe({ players }, event) {
  const who = (/** @type {number} */ player) => players[player]?.name;
  const name = who(event.winner ?? event.player);
  const discarder = who(event.discarder);
  const values = {
    name,
    target: who(event.target) ?? t("everyone"),
    amount: points(event.amount ?? 0),
  };
  switch (event.kind ?? event.type) {
    case "self_draw": {
      const entry = event.horses
        ? tn(
            "{name} self-draws, {count} horse",
            "{name} self-draws, {count} horses",
            event.horses,
            values,
          )
        : t("{name} self-draws", values);
      const payer = who(event.payer);
      return payer ? t("{entry}, {payer} pays for all", { entry, payer }) : entry;
    }
    case "discard_win":
      return tn(
        "{winners} wins, {discarder} discarded",
        "{winners} win, {discarder} discarded",
        event.winners.length,
        { winners: listed(event.winners.map(who)), discarder },
      );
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
    case "false_win":
      return t("{name} calls a false win, pays {amount} each", values);
    default:
      return t("Drawn hand");
  }
}
