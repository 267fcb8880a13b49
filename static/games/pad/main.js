import { startScoreTable } from "../../js/table/score-page.js";

startScoreTable({
  help: "/help/pad",
  mark: () => "",
  badges: () => [],
  rest: () => import("./parts.js"),
});
