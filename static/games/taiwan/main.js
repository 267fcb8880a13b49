import { t } from "../../js/core/words.js";
import { startScoreTable } from "../../js/table/score-page.js";
import { badgesWithWind, dealInWords } from "../mahjong/rounds.js";
import { mark } from "../mahjong/seats.js";
import { debtBadges } from "./seats.js";

startScoreTable({
  help: "/help/taiwan",
  mark,
  badges: (view, player) => [...badgesWithWind(view, player), ...debtBadges(view, player)],
  centre: (view) => dealInWords(view, t("Deal held {count}", { count: view.dealer_streak })),
  rest: () => import("./parts.js"),
});
