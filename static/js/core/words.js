import { embedded } from "./dom.js";

/** @type {Record<string, string>} */
const catalogue = embedded("words") ?? {};

/** `yue`, `en` or `zh-Hans`. */
export const language = document.documentElement.dataset.language ?? "yue";

/**
 * @param {string} source English, with `{name}` placeholders
 * @param {Record<string, string | number>} [values]
 */
export function t(source, values = {}) {
  const template = catalogue[source] ?? source;
  return template.replace(/\{(\w+)\}/g, (whole, name) => `${values[name] ?? whole}`);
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
  return items.join(language === "en" ? ", " : "、");
}

/**
 * No formatter is made in advance: the first loads calendar data, which holds up a page's start.
 * @param {number} time milliseconds since 1970
 */
export function day(time) {
  const { lang } = document.documentElement;
  return new Date(time).toLocaleDateString(lang, { month: "short", day: "numeric" });
}
