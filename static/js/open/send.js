import { ApiError } from "../core/api.js";
import { create } from "../core/open-word.js";

/**
 * Opens the table in this phone's time zone, which dates the night.
 * @param {string} address
 * @param {Record<string, unknown>} opening
 * @returns {Promise<import("../core/types.js").View>}
 */
export async function sendOpening(address, opening) {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  try {
    return await create(address, { ...opening, time_zone: timeZone });
  } catch (error) {
    // A phone may name a zone that the server has never heard of, and its user cannot mend that.
    if (error instanceof ApiError && error.field === "time_zone") return create(address, opening);
    throw error;
  }
}
