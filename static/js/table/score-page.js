// A score table's page: the felt and the outbox, on top of the common page.
import { embedded } from "../core/dom.js";
import { ScoreTable } from "../sync/score-table.js";
import { startFelt } from "./felt.js";
import { runPage } from "./page.js";

/** @param {import("../sync/types.js").FirstParts} parts */
export function startScoreTable(parts) {
  const table = new ScoreTable(embedded("view"), parts);
  startFelt(table);
  runPage(table, () => import("./score-controls.js"));
  return table;
}
