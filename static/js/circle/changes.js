import { ApiError, request } from "../core/api.js";
import { newId } from "../core/ids.js";
import { t } from "../core/words.js";

/** @import { CircleView } from "./types.js" */

/**
 * Sends a change, and once more under the same id if its answer is lost.
 * @param {CircleView} seen
 * @param {Record<string, unknown>} change
 * @returns {Promise<CircleView>}
 */
export function sendChange({ token, version }, change) {
  const body = { id: newId(), base: version, ...change };
  const send = () => request("POST", `/api/circles/${token}/events`, body);
  return send().catch((error) =>
    error instanceof ApiError && error.retryable ? send() : Promise.reject(error),
  );
}

/**
 * What became of a night that was added; empty for anything else.
 * @param {string | undefined} outcome
 */
export function outcomeInWords(outcome) {
  if (outcome === "added") return t("Night added.");
  if (outcome === "already_added") return t("That night is already in this circle.");
  if (outcome !== "replaced") return "";
  return t("This copy has replaced the earlier copy of that night. What was paid stays paid.");
}
