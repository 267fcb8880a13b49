// The page of a score table, for friends with real cards.
import { signed } from "../../js/core/amounts.js";
import { t } from "../../js/core/words.js";
import { startScoreTable } from "../../js/table/score-page.js";

startScoreTable({
  help: "/help/paodekuai",
  mark: (_view, seat) => `${"♠♥♣♦"[seat]}\ufe0e`,
  badges(view, player) {
    const bombs = view.players[player].this_hand;
    const text = t("This hand {amount}", { amount: signed(bombs) });
    return bombs ? [{ text, tone: bombs > 0 ? "gold" : "red" }] : [];
  },
  rest: () => import("./score/parts.js"),
});
