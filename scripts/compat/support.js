// What MDN's browser-compat data says of the oldest Safari that the app supports.
import { createRequire } from "node:module";

export const FLOOR = "15.4";
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} version */
const reached = (version) =>
  version.replace("≤", "").localeCompare(FLOOR, "en", { numeric: true }) <= 0;

/**
 * @param {any} feature an entry of the data; one that it does not know is not judged
 * @returns {boolean}
 */
export function missing(feature) {
  const support = feature?.__compat?.support.safari_ios;
  if (!support) return false;
  return ![support].flat().some((range) => {
    const { version_added: added, version_removed: removed } = range;
    const plain = !range.prefix && !range.alternative_name && !range.flags;
    return plain && /\d/.test(added) && reached(added) && !(removed && reached(removed));
  });
}
