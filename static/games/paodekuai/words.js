// An unsent entry in words. The twin of score_table/wording.py.
import { listed, t } from "../../js/core/words.js";
import { HAND_SIZE, termOf } from "./terms.js";

export { call } from "./score/calls.js";

/** @type {import("../../js/sync/types.js").Parts["describe"]} */
export function describe(setup, event) {
  const { players, seats } = setup;
  if (event.type === "abandon") return t("Hand abandoned (中途解散)");
  if (event.type === "bomb") {
    const { name } = players[event.player];
    return t("{name} scores a {size}-card bomb (炸弹)", { name, size: event.size });
  }
  const names = seats.map((player) => players[player].name);
  const losses = names.flatMap((name, seat) => {
    const left = event.cards_left[seat];
    if (left === HAND_SIZE) return t("{name} is shut out (春天)", { name });
    return left ? t("{name} has {cards} left", { name, cards: left }) : [];
  });
  /** @type {{name: string, what: string}[]} */
  const held = names.flatMap((name, seat) =>
    (event.bonuses?.[seat] ?? []).map((/** @type {string} */ bonus) => ({
      name,
      what: termOf(bonus),
    })),
  );
  const bird = setup.rules.bird && players[event.bird];
  if (bird) held.push({ name: bird.name, what: "♥10" });
  return t("{name} goes out: {details}", {
    name: names[event.cards_left.indexOf(0)],
    details: listed([...losses, ...held.map((values) => t("{name} held {what}", values))]),
  });
}
