// What 跑得快 hands to the score table's page.
import { points, signed } from "../../../core/amounts.js";
import { t } from "../../../core/words.js";
import { call } from "./calls.js";
import { describe } from "./describe.js";
import { openEntry } from "./entry-sheet.js";
import { price } from "./payouts.js";

/** @type {import("../../../sync/types.js").Parts} */
export const parts = {
  help: "/help/paodekuai",
  seats: { fewest: 2, most: 4 },
  call,
  describe,
  price,
  openEntry,

  stakes: ({ rules }) => `名堂 ${points(rules.bonus)}`,

  mark: (seat) => `${"♠♥♣♦"[seat]}\ufe0e`,

  badges(view, player) {
    const bombs = view.players[player].this_hand;
    const text = t("This hand {amount}", { amount: signed(bombs) });
    return bombs ? [{ text, tone: bombs > 0 ? "gold" : "red" }] : [];
  },

  middle(table) {
    openEntry({
      setup: table.view,
      event: { type: "abandon" },
      fixed: true,
      onConfirm: (event) => table.record(event),
    });
  },

  rulesForm: async (view) => (await import("../open-rules.js")).settingsForm(view),
};
