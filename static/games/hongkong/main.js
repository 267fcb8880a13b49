import { t } from "../../js/core/words.js";
import { startScoreTable } from "../../js/table/score-page.js";
import { badgesWithWind, dealInWords } from "../mahjong/rounds.js";
import { mark } from "../mahjong/seats.js";

startScoreTable({
  help: "/help/hongkong",
  mark,
  badges: badgesWithWind,
  centre: (view) => dealInWords(view, t("Deal kept {count}", { count: view.dealer_streak })),
  rest: () => import("./parts.js"),
});
