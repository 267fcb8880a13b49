import { ApiError } from "../core/api.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";

/**
 * Sends a change only to the table that the host was looking at. If that has moved on, trying again
 * cannot help, so this returns: the form closes on the sheet beneath, which shows the table now.
 * @param {import("../sync/types.js").Table} table
 * @param {number} base
 * @param {import("../core/types.js").TableEvent} event
 */
export async function change(table, base, event) {
  try {
    await table.send(event, base);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "stale") throw error;
    toast(t("The table has just changed. Check it, then try again."));
  }
}
