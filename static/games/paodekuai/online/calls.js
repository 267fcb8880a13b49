import { preferences } from "../../../js/table/preferences.js";
import { ABANDON_CALL, handCall, spokenName } from "../calls.js";
import { rankOf } from "../cards.js";
import { playOf } from "./view.js";

/**
 * As a Hong Kong table names them.
 * @type {Record<string, string>}
 */
const RANKS = { J: "積", Q: "女", K: "傾", A: "煙" };

/** @param {import("./view.js").Move} move */
function shapeCall({ shape, cards }) {
  const ranks = cards.map(rankOf).map((rank) => RANKS[rank] ?? rank);
  const [low, high] = [ranks[0], ranks.at(-1)];
  /** @type {Record<string, string>} */
  const calls = {
    single: `一隻${low}`,
    pair: `一對${low}`,
    triple: `三條${low}`,
    quad: `四條${low}`,
    straight: `順子，${low}到${high}`,
    pair_run: "姐妹對",
    plane: "飛機",
    bomb: "炸彈",
  };
  return calls[shape];
}

/** @type {import("../../../js/sync/types.js").PageParts["call"]} */
export function call(setup, event) {
  const view = /** @type {import("../../../js/core/types.js").View} */ (setup);
  const { moves, result } = playOf(view);
  if (event.type === "deal") return "派牌";
  if (event.type === "abandon") return ABANDON_CALL;
  const move = event.type === "play" && moves.find(({ cards }) => cards.includes(event.cards[0]));
  // Whatever is called also vibrates, which is too much for every play at a silent table.
  if (!move || !preferences.voice) return "";
  const player = view.players[move.player];
  if (result && result.winner !== null && move === moves.at(-1)) {
    const caught = result.items.filter(({ reason }) => reason === "shut_out");
    const shutOut = caught.map(({ from }) => view.players[from]);
    return handCall(player, shutOut);
  }
  const said = shapeCall(move);
  if (move.last_card) return `${spokenName(player)}，${said}，報單`;
  return move.shape === "bomb" ? `${spokenName(player)}，${said}` : said;
}
