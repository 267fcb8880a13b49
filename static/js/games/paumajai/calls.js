// What the voice says. It is always Cantonese, whichever language the page is read in.
import { points } from "../../core/amounts.js";

const NUMBERS = "零 一 二 三 四 五 六 七 八 九 十 十一 十二".split(" ");

/** @type {Record<string, string>} */
const WINDS = { East: "東家", South: "南家", West: "西家", North: "北家", 东家: "東家" };

/** @type {import("../../sync/types.js").Parts["call"]} */
export function call({ players, rules }, event) {
  /** @param {number} player */
  function who(player) {
    const { name = "", named } = players[player] ?? {};
    return named ? name : (WINDS[name] ?? name);
  }
  const name = who(event.winner ?? event.player);
  const target = who(event.target);
  const amount = `${points(event.amount ?? rules.win).replaceAll(",", "")}分`;
  const collects = target ? `收${target}${amount}` : `每家收${amount}`;
  const pays = target ? `畀${target}${amount}` : `每家畀${amount}`;
  switch (event.kind ?? event.type) {
    case "self_draw": {
      const payer = who(event.payer);
      const horses = event.horses ? `，獎馬${NUMBERS[event.horses]}` : "";
      return `${name}自摸${horses}${payer && `，${payer}包晒`}`;
    }
    case "discard_win": {
      const win = `${event.winners.map(who).join("、")}食糊，${who(event.discarder)}出銃`;
      return event.winners.length > 1 ? `一炮多響！${win}` : win;
    }
    case "exposed":
      return `${name}明槓，${who(event.discarder)}放槓`;
    case "added":
      return `${name}加槓`;
    case "concealed":
      return `${name}暗槓`;
    case "draw":
      return "流局";
    case "chase":
      return `${name}追，${collects}`;
    case "chased":
      return `${name}被追，${pays}`;
    case "landlord":
      return `${name}鬥地主，${collects}`;
    case "landlorded":
      return `${name}被鬥地主，${pays}`;
    case "false_win":
      return `${name}詐糊，每家賠${amount}`;
    case "dealer":
      return `${name}做莊`;
    default:
      return "";
  }
}
