import { explain, request } from "../core/api.js";
import { find } from "../core/dom.js";
import { enter } from "../core/enter-table.js";
import { t } from "../core/words.js";

// A long night's export on a slow line.
const UPLOAD_MS = 180_000;

export function offerImport() {
  const picker = /** @type {HTMLInputElement} */ (find("#import-file"));
  const offer = /** @type {HTMLButtonElement} */ (find("#import"));
  const label = offer.textContent;
  offer.addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    find("#import-error").textContent = "";
    offer.disabled = true;
    offer.textContent = t("Importing…");
    try {
      // The bytes go untouched: the server knows the encodings that editors re-save in.
      await enter(await request("POST", "/api/import", file, { timeout: UPLOAD_MS }));
    } catch (error) {
      find("#import-error").textContent = explain(error);
    } finally {
      // Or choosing the same file again, once mended, would be no change.
      picker.value = "";
      offer.disabled = false;
      offer.textContent = label;
    }
  });
}
