// Text that is not UTF-8 does not say what it is, but its owner knows the names at a glance.
import { guarded } from "../../core/controls.js";
import { el } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { preview } from "./requests.js";

/** @import { Preview } from "./types.js" */
/** @typedef {{encoding: string, label: string, preview: Preview}} Reading */

const NAMES_SHOWN = 4;

/**
 * @param {Blob} file
 * @returns {Promise<Reading[]>} in each encoding that can read the file
 */
export async function otherReadings(file) {
  const labels = {
    big5: t("Traditional Chinese (Big5)"),
    gb18030: t("Simplified Chinese (GB)"),
    "windows-1252": t("Western"),
  };
  const readings = [];
  for (const [encoding, label] of Object.entries(labels)) {
    try {
      readings.push({ encoding, label, preview: await preview(file, { encoding }) });
    } catch (error) {
      if (/** @type {{retryable?: boolean}} */ (error).retryable !== false) throw error;
    }
  }
  return readings;
}

/**
 * Plain English reads the same in all of them, so other words come first.
 * @param {Preview} read
 */
function firstNames({ people, sheets }) {
  const names = people.map(({ name }) => name);
  const cells = sheets.flatMap(({ columns }) =>
    columns.flatMap(({ heading, samples }) => [heading, ...samples]),
  );
  const telling = [...names, ...cells].filter((text) => /\P{ASCII}/u.test(text));
  return [...new Set([...telling, ...names])].slice(0, NAMES_SHOWN).join(" · ");
}

/**
 * @param {Reading[]} readings
 * @param {(reading: Reading) => void} choose
 */
export function encodingQuestion(readings, choose) {
  const answer = (/** @type {Reading} */ reading) =>
    el(
      "button",
      { type: "button", class: "choice", onclick: guarded(() => choose(reading)) },
      el("span", { translate: "no" }, firstNames(reading.preview)),
      el("small", {}, reading.label),
    );
  return [
    el("h3", {}, t("Which looks right?")),
    el("p", { class: "hint" }, t("This file does not say how its names are written.")),
    el("div", { class: "readings" }, readings.map(answer)),
    el(
      "p",
      { class: "hint" },
      t("If none does, save the file as .xlsx, or copy its cells and paste them."),
    ),
  ];
}
