// An app on an iPhone's home screen is never handed a tapped link, so one can be pasted here.
import { find } from "../core/dom.js";
import { findKey, findLink } from "../core/links.js";
import { t } from "../core/words.js";

const input = /** @type {HTMLInputElement} */ (find("#link"));
input.addEventListener("input", () => setError(""));

/** @param {string} message */
function setError(message) {
  find("#link-error").textContent = message;
  input.setAttribute("aria-invalid", `${Boolean(message)}`);
}

/** Whether the server says that it has no such page. With no signal, a stored copy may open. */
async function unknownHere(/** @type {string} */ path) {
  const answer = await fetch(path, { method: "HEAD" }).catch(() => null);
  return answer?.status === 404;
}

export async function followPastedLink() {
  const key = findKey(input.value);
  if (key) return location.assign(`/new-phone#${key}`);
  const link = findLink(input.value);
  if (!link) return setError(t("No whole link found. Copy the entire message and paste it here."));
  // One server can have several names, so another name is tried here. Pasted text never sends the
  // phone to another site.
  if (link.origin && link.origin !== location.origin && (await unknownHere(link.path))) {
    return setError(
      t("That link belongs to {site}. Open it in your browser.", { site: link.origin }),
    );
  }
  location.assign(link.path);
}
