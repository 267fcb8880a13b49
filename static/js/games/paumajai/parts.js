// What 跑馬仔 hands to the table page.
import { points } from "../../core/amounts.js";
import { language, t } from "../../core/words.js";
import { call } from "./calls.js";
import { describe } from "./describe.js";
import { openEntry } from "./entry-sheet.js";
import { price } from "./payouts.js";

/** @type {import("../../sync/types.js").Parts} */
export const parts = {
  help: "/help",
  seats: { fewest: 3, most: 4 },
  call,
  describe,
  price,
  openEntry,

  stakes({ rules: { kong, win, horse } }) {
    return (horse === win ? [kong, win] : [kong, win, horse]).map(points).join("/");
  },

  mark: (seat) => (language === "zh-Hans" ? "东南西北" : "東南西北")[seat],

  badges(view, player) {
    const { won_last, discarded_last, streak } = view.players[player];
    return [
      won_last && { text: t("Won last"), tone: "gold" },
      discarded_last && { text: t("Discarded last"), tone: "red" },
      streak > 1 && { text: t("Streak {count}", { count: streak }), tone: "gold" },
      view.dealer === player && { text: t("Dealer"), tone: "marker" },
    ].filter(Boolean);
  },

  middle(table) {
    openEntry({
      setup: table.view,
      event: { type: "draw" },
      fixed: true,
      onConfirm: (event) => table.record(event),
    });
  },

  rulesForm: async (view) => (await import("./rules-form.js")).rulesForm(view.rules),
};
