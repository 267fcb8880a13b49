// Replacing a circle's link. Only the phone that asked can learn the new one, so it must not
// forget that it asked.
import { request, twice } from "../core/api.js";
import { forgetCircle, markReplacing, rememberCircle } from "../core/my-circles.js";
import { BRIEF } from "./changes.js";

/**
 * Asked again on a link that this phone has replaced, it gives the same new one.
 * @param {string} token
 * @returns {Promise<string>} the new token
 */
export async function newLink(token) {
  markReplacing(token);
  const view = await twice(() => request("POST", `/api/circles/${token}/rotate?${BRIEF}`, {}));
  forgetCircle(token);
  rememberCircle(view);
  return view.token;
}
