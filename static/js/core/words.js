// Node has no document, and then reads the English source.
const page = globalThis.document;

/** @type {Record<string, string>} */
const catalogue = JSON.parse(page?.getElementById("words")?.textContent || "{}");

/** `yue`, `en` or `zh-Hans`. */
export const language = page?.documentElement.dataset.language ?? "en";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Keeps a name such as علي from turning round the line that it stands in.
 * @param {string} name
 */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/**
 * @param {string} source English, with `{name}` placeholders
 * @param {Record<string, string | number>} [values]
 */
export function t(source, values = {}) {
  const template = catalogue[source] ?? source;
  return template.replace(/\{(\w+)\}/g, (whole, name) => isolated(`${values[name] ?? whole}`));
}

/**
 * Only English has plural forms, so a catalogue is keyed by the singular.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Record<string, string | number>} [values]
 */
export function tn(singular, plural, count, values = {}) {
  return t(count === 1 || singular in catalogue ? singular : plural, { count, ...values });
}

/** @param {string[]} items */
export function listed(items) {
  return items.map(isolated).join(language === "en" ? ", " : "、");
}

/**
 * No formatter is made in advance: the first loads calendar data, which holds up a page's start.
 * @param {number | string} time milliseconds since 1970, an ISO 8601 time, or a date alone
 * @param {string} [timeZone] the night's; without one, this phone's
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function day(time, timeZone, parts = { month: "short", day: "numeric" }) {
  // A date alone is read as midnight in UTC.
  const zone = /^\d+-\d+-\d+$/.test(`${time}`) ? "UTC" : timeZone;
  return new Date(time).toLocaleString(page?.documentElement.lang ?? "en", {
    ...parts,
    timeZone: zone,
  });
}

/**
 * @param {number | string} time
 * @param {string} [timeZone]
 */
export function timeOfDay(time, timeZone) {
  return day(time, timeZone, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
}
