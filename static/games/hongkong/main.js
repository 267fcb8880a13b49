import { t } from "../../js/core/words.js";
import { startScoreTable } from "../../js/table/score-page.js";
import { badges, mark, WINDS, windOf } from "../mahjong/seats.js";

startScoreTable({
  help: "/help/hongkong",
  mark,
  rest: () => import("./parts.js"),

  // A seat's wind scores here, so one with a default name is told it too.
  badges(view, player) {
    const wind = windOf(view, player);
    const untold = wind > 0 && !view.players[player].named;
    const text = t("Wind {wind}", { wind: WINDS[wind] });
    return [...badges(view, player), ...(untold ? [{ text, tone: "marker" }] : [])];
  },

  centre({ hand, round, seats, dealer, dealer_streak: count }) {
    return {
      text: t("{round} round, {seat} deal", {
        round: WINDS[round],
        seat: WINDS[seats.indexOf(dealer)],
      }),
      note: count ? t("Deal kept {count}", { count }) : t("Hand {number}", { number: hand }),
    };
  },
});
