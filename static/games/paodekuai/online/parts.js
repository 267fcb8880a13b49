// What the online table hands to the page once it is live.
import { markTerms } from "../mark-terms.js";
import { startBetweenHands } from "./between-hands.js";
import { startBoard } from "./board.js";
import { startControls } from "./controls.js";
import { startNews, startSeatNews } from "./news.js";
import { startResults } from "./result.js";
import { startWaiting } from "./waiting.js";

export { call } from "./calls.js";
export { menu } from "./menu.js";
export { playAgain } from "./next-table.js";

/** @param {import("../../../js/sync/types.js").Table} table */
export function start(table) {
  markTerms(document.body);
  startWaiting(table);
  startBoard(table);
  startControls(table);
  startBetweenHands(table);
  startNews(table);
  startSeatNews(table);
  startResults(table);
}

/** @type {import("../../../js/sync/types.js").Parts["rulesForm"]} */
export const rulesForm = async (view) => (await import("../open-rules.js")).settingsForm(view);
