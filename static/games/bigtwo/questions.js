// What the entry sheet asks: each loser's cards, and whether one of them pays for all.
import { t } from "../../js/core/words.js";
import { pick, seatOptions } from "../../js/entry/questions.js";
import * as game from "./step.js";

/** @import { Asking } from "../../js/entry/types.js" */

/** @param {Asking} asking @param {{value: number, label: string}} loser */
function cardsLeft({ setup, draft, change }, { value: player, label: name }) {
  return pick({
    label: t("{name}: cards left", { name }),
    className: "cards-held numbers",
    required: true,
    options: Array.from({ length: game.mostCards(setup) }, (_, index) => {
      const times = game.timesAt(setup, index + 1);
      return { value: index + 1, label: `${index + 1}`, hint: times > 1 ? `×${times}` : undefined };
    }),
    value: draft.left[player],
    onChange: (cards) => change({ left: { ...draft.left, [player]: cards } }),
  });
}

/** @type {import("../../js/entry/types.js").Questions} */
export const questions = {
  game,
  actions: () => [{ value: "hand", label: t("Goes out") }],

  // `left` is by player, so that it holds if another phone changes the seats meanwhile.
  draftOf: (setup, hand, player) => ({
    action: "hand",
    player: hand ? game.winnerOf(setup, hand) : (player ?? null),
    left: Object.fromEntries(setup.seats.map((one, seat) => [one, hand?.cards_left[seat]])),
    liable: hand?.liable ?? null,
  }),

  withOwner: ({ liable }, winner) => ({ liable: liable === winner ? null : liable }),

  eventOf({ seats }, { player, left, liable }) {
    if (seats.some((one) => one !== player && !left[one])) return null;
    const cards_left = seats.map((one) => (one === player ? 0 : left[one]));
    return { type: "hand", cards_left, ...(liable !== null && { liable }) };
  },

  ask(asking) {
    const { setup, draft, change } = asking;
    const losers = seatOptions(setup, draft.player);
    return [
      losers.map((loser) => cardsLeft(asking, loser)),
      pick({
        label: t("Does someone pay for all (包)?"),
        className: "flowing",
        options: [{ value: null, label: t("No one") }, ...losers],
        value: draft.liable,
        onChange: (liable) => change({ liable }),
      }),
    ];
  },
};
