// What the voice says. It is always Cantonese, whichever language the page is read in.
import { callCommon, spokenAmount, spokenNames, spokenNumber } from "../mahjong/words.js";

/** @type {import("../../js/sync/types.js").Parts["call"]} */
export function call(setup, event) {
  const who = spokenNames(setup);
  const name = who(event.winner ?? event.player);
  const target = who(event.target);
  const amount = spokenAmount(event.amount ?? 0);
  const collects = target ? `收${target}${amount}` : `每家收${amount}`;
  const pays = target ? `畀${target}${amount}` : `每家畀${amount}`;
  const extras = [
    event.horses && `，獎馬${spokenNumber(event.horses)}`,
    ...(event.multipliers ?? []).map((/** @type {number} */ index) => {
      const multiplier = setup.rules.multipliers[index];
      return multiplier && `，${multiplier.name}`;
    }),
  ]
    .filter(Boolean)
    .join("");
  switch (event.kind ?? event.type) {
    case "self_draw": {
      const payer = who(event.payer);
      return `${name}自摸${extras}${payer && `，${payer}包晒`}`;
    }
    case "discard_win": {
      const win = `${event.winners.map(who).join("、")}食糊，${who(event.discarder)}出銃${extras}`;
      return event.winners.length > 1 ? `一炮多響！${win}` : win;
    }
    case "exposed":
      return `${name}明槓，${who(event.discarder)}放槓`;
    case "added":
      return `${name}加槓`;
    case "concealed":
      return `${name}暗槓`;
    case "chase":
      return `${name}追，${collects}`;
    case "chased":
      return `${name}被追，${pays}`;
    case "landlord":
      return `${name}鬥地主，${collects}`;
    case "landlorded":
      return `${name}被鬥地主，${pays}`;
    default:
      return callCommon(setup, event);
  }
}
