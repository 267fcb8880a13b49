import { startScoreTable } from "../../js/table/score-page.js";

startScoreTable({
  help: "/help/bigtwo",
  mark: (_view, seat) => `${"♠♥♣♦"[seat]}\ufe0e`,
  badges: () => [],
  rest: () => import("./parts.js"),
});
