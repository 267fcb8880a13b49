// What the server knows this phone to host or organise. The cookie outlives a lost reply, and
// Safari's erasing of script storage.
import { request } from "./api.js";
import { adoptCircles, forgetCircle, noteOrganised } from "./my-circles.js";
import { adoptTables, forgetTable, moveUnsent } from "./my-tables.js";
import { load, save } from "./storage.js";

/** @typedef {{token: string, previous_token: string | null}} Link */

const FORMAT = 1;

export const recoverLinks = async () => adoptLinks(await request("GET", "/api/mine"));

/**
 * Lists each link once, so that one that was taken off the list stays off.
 * @param {{tables: any[], circles: any[]}} mine
 * @returns {Map<string, string>} the path of each new link, by the one that it replaced
 */
export function adoptLinks({ tables, circles }) {
  const replaced = new Map();
  for (const { token, previous_token: old } of tables) {
    if (!old) continue;
    replaced.set(`/t/${old}`, `/t/${token}`);
    moveUnsent(old, token);
  }
  for (const { token, previous_token: old } of circles) {
    if (old) replaced.set(`/c/${old}`, `/c/${token}`);
  }
  const listedBefore = new Set(load("recovered", FORMAT) ?? []);
  const isNew = (/** @type {Link} */ { token }) => !listedBefore.has(token);
  const [newTables, newCircles] = [tables.filter(isNew), circles.filter(isNew)];
  for (const { previous_token: old } of newTables) if (old) forgetTable(old);
  for (const { previous_token: old } of newCircles) if (old) forgetCircle(old);
  adoptTables(newTables);
  adoptCircles(newCircles);
  noteOrganised(circles);
  save(
    "recovered",
    FORMAT,
    [...tables, ...circles].map(({ token }) => token),
  );
  return replaced;
}
