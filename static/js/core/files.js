// Files on their way out of the app. Each is fetched first, so that a refusal can be explained.
import { fetchFile } from "./api.js";
import { button } from "./controls.js";
import { el } from "./dom.js";
import { openSheet } from "./sheet.js";
import { t } from "./words.js";

/** Safari asks before it downloads, and reads the address only after the answer. */
const ADDRESS_KEPT_MS = 300_000;

/**
 * In an iPhone's home-screen app, a download opens a screen with no way back.
 * @param {File} file
 */
const mustBeShared = (file) =>
  "standalone" in navigator && navigator.standalone && navigator.canShare?.({ files: [file] });

/**
 * Call it straight from a tap.
 * @param {File} file
 */
export function shareFile(file) {
  return navigator.share({ files: [file] }).catch((error) => {
    if (error.name !== "AbortError") download(file);
  });
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_KEPT_MS);
}

/**
 * Call it straight from a tap.
 * @param {File} file
 */
export function saveFile(file) {
  return mustBeShared(file) ? shareFile(file) : download(file);
}

/**
 * Fetches a file and hands it to the phone, or throws the server's reason.
 * @param {string} path
 */
export async function exportFile(path) {
  const file = await fetchFile(path);
  if (!mustBeShared(file)) return download(file);
  // The share sheet opens only straight from a tap, and the one that asked for the file is spent.
  const share = () => shareFile(file).then(sheet.close);
  const sheet = openSheet({
    title: t("Your file is ready"),
    content: [
      el("p", { class: "well" }, file.name),
      button(t("Save or share it"), share, "primary"),
    ],
  });
}
