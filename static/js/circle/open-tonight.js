// Opening tonight's table once, however often 開始 is tapped on a bad signal. A spare table would
// count as a night for everyone at it, and members would be led to it.
import { ApiError, request } from "../core/api.js";
import { sendOpening } from "../open/send.js";
import { BRIEF } from "./changes.js";
import { api, circle } from "./circle.js";

/** @import { View } from "../core/types.js" */

/**
 * The last opening that got no answer, and the tables that were in play before it.
 * @type {{asked: string, before: string[]} | undefined}
 */
let unanswered;

/**
 * @param {Record<string, unknown>} opening
 * @returns {Promise<View>}
 */
export async function openOnce(opening) {
  const asked = JSON.stringify(opening);
  const earlier = unanswered?.asked === asked ? unanswered : undefined;
  const attempt = earlier ?? { asked, before: circle.tonight.map(({ url }) => url) };
  unanswered = undefined;
  try {
    const made = earlier && (await openedSince(earlier.before));
    return made ?? (await sendOpening(api("/nights"), opening));
  } catch (error) {
    if (error instanceof ApiError && error.retryable) unanswered = attempt;
    throw error;
  }
}

/**
 * @param {string[]} before
 * @returns {Promise<View | undefined>} an untouched table of this phone's
 */
async function openedSince(before) {
  const { tonight } = await request("GET", api(`?${BRIEF}`));
  for (const { url } of tonight) {
    if (before.includes(url)) continue;
    const view = await request("GET", `/api/tables/${url.split("/").pop()}`);
    if (view.role === "host" && view.version === 0) return view;
  }
}
