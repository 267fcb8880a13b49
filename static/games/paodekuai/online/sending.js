import { ApiError } from "../../../js/core/api.js";

const MOST_TRIES = 5;

/**
 * Many phones and the bots write to one log, so a request can go stale over something that does
 * not concern it. It is then sent again, but only if it still makes sense on the newer view:
 * that is what keeps a play whose answer was lost from being played twice.
 * @param {import("../../../js/sync/types.js").Table} table
 * @param {() => boolean} stillWanted
 * @param {import("../../../js/core/types.js").TableEvent} event
 */
export async function sendWhile(table, stillWanted, event) {
  for (let tries = 1; stillWanted(); tries++) {
    try {
      await table.send(event);
      return;
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "stale" || tries === MOST_TRIES) {
        throw error;
      }
      table.accept(await table.request("GET", ""), { news: true });
    }
  }
}
