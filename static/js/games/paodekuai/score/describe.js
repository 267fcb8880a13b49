// An unsent entry in words. A test holds these to games/paodekuai/score_table/wording.py.
import { listed, t } from "../../../core/words.js";

/** @type {import("../../../sync/types.js").Parts["describe"]} */
export function describe({ players, seats, payouts }, event) {
  if (event.type === "abandon") return t("Hand abandoned (中途解散)");
  if (event.type === "bomb") {
    const { name } = players[event.player];
    return t("{name} scores a {size}-card 炸弹", { name, size: event.size });
  }
  const { cards, bonuses, bird } = payouts.hand;
  const names = seats.map((player) => players[player].name);
  const losses = names.flatMap((name, seat) => {
    const left = event.cards_left[seat];
    if (cards[left].reason === "shut_out") return t("{name} is caught by 春天", { name });
    return left ? t("{name} has {cards} left", { name, cards: left }) : [];
  });
  /** @type {{name: string, what: string}[]} */
  const held = names.flatMap((name, seat) =>
    (event.bonuses?.[seat] ?? []).map((/** @type {string} */ bonus) => ({
      name,
      what: bonuses[bonus].term,
    })),
  );
  if (bird && players[event.bird]) held.push({ name: players[event.bird].name, what: "♥10" });
  return t("{name} goes out: {details}", {
    name: names[event.cards_left.indexOf(0)],
    details: listed([...losses, ...held.map((values) => t("{name} held {what}", values))]),
  });
}
