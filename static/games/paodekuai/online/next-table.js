import { enter } from "../../../js/core/enter-table.js";
import { t } from "../../../js/core/words.js";

/** @param {import("../../../js/core/types.js").View} view */
export const playAgainLabel = (view) =>
  view.next_url ? t("Go to the next table") : t("Play again");

/**
 * Whoever asks first opens the next table, and the others are sent to it.
 * @param {import("../../../js/sync/types.js").Table} table
 */
export async function playAgain(table) {
  await enter(await table.request("POST", "/next", {}));
}
