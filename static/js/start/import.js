import { explain } from "../core/api.js";
import { find } from "../core/dom.js";
import { enter } from "../core/enter-table.js";
import { create } from "../core/open-word.js";
import { t } from "../core/words.js";

// A long night's export on a slow line.
const UPLOAD_MS = 180_000;

/** @param {File} file */
export async function importTable(file) {
  const offer = find("#import");
  const label = offer.textContent;
  const trouble = find("#import-error");
  trouble.textContent = "";
  offer.toggleAttribute("disabled", true);
  offer.textContent = t("Importing…");
  try {
    // The bytes go untouched: the server knows encodings, and what a wrong file seems to be.
    await enter(await create("/api/import", file, { timeout: UPLOAD_MS }));
  } catch (error) {
    trouble.textContent = explain(error);
    trouble.scrollIntoView({ block: "nearest" });
  } finally {
    offer.toggleAttribute("disabled", false);
    offer.textContent = label;
  }
}
