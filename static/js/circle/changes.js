import { request, twice } from "../core/api.js";
import { newId } from "../core/ids.js";
import { t } from "../core/words.js";

/** The smallest view, for a caller that needs only the circle's name, version or link. */
export const BRIEF = "nights=0&payments=0";

/**
 * Sends a change, and once more under the same id if its answer is lost.
 * @param {{token: string, version: number}} seen
 * @param {Record<string, unknown>} change
 * @returns {Promise<{version: number, outcome: string}>}
 */
export function sendChange({ token, version }, change) {
  const body = { id: newId(), base: version, ...change };
  return twice(() => request("POST", `/api/circles/${token}/events?short=1`, body));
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
