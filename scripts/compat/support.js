// What MDN's browser-compat data says of the oldest browsers that the app supports.
import { createRequire } from "node:module";

const FLOOR = { safari_ios: "15.4", chrome_android: "108" };
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * @param {any} support one browser's ranges of versions
 * @param {string} floor
 */
function supported(support, floor) {
  const reached = (version) =>
    version.replace("≤", "").localeCompare(floor, "en", { numeric: true }) <= 0;
  return [support].flat().some((range) => {
    const { version_added: added, version_removed: removed } = range;
    const plain = !range.prefix && !range.alternative_name && !range.flags;
    return plain && /\d/.test(added) && reached(added) && !(removed && reached(removed));
  });
}

/**
 * @param {any} feature an entry of the data; one that it does not know is not judged
 * @returns {boolean}
 */
export function missing(feature) {
  const support = feature?.__compat?.support ?? {};
  return Object.entries(FLOOR).some(
    ([browser, floor]) => support[browser] && !supported(support[browser], floor),
  );
}
