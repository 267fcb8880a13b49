import { fetchFile } from "../core/api.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { saveFile, shareFile } from "../core/files.js";
import { copy, whatsAppUrl } from "../core/sharing.js";
import { openSheet } from "../core/sheet.js";
import { toast } from "../core/toast.js";
import { language, t } from "../core/words.js";

/** @typedef {import("../sync/types.js").Table} Table */

/**
 * @param {string} label
 * @param {string} text
 * @param {string} [kind]
 */
export function copyButton(label, text, kind) {
  const byHand = () =>
    openSheet({ title: label, content: el("p", { class: "well to-copy" }, text) });
  return button(label, async () => ((await copy(text)) ? toast(t("Copied")) : byHand()), kind);
}

/**
 * @param {string} label
 * @param {string} href
 * @param {string} [kind]
 */
export function linkButton(label, href, kind = "") {
  return el("a", { class: `button ${kind}`, href, target: "_blank", rel: "noreferrer" }, label);
}

/**
 * This phone may know the server by another name than the one in shared links.
 * @param {string} url
 */
const onThisOrigin = (url) => `${new URL(url).pathname}?lang=${language}`;

/** @param {Table} table */
export async function openPicture(table) {
  await showPicture(t("Picture"), onThisOrigin((await table.request("POST", "/result")).image_url));
}

/**
 * The share sheet opens only straight from a tap, so the picture is fetched before its button shows.
 * @param {string} title
 * @param {string} src
 */
export async function showPicture(title, src) {
  const file = await fetchFile(src);
  const sharable = navigator.canShare?.({ files: [file] });
  const share = () => shareFile(file);
  const save = button(t("Save the picture"), () => saveFile(file), sharable ? "" : "primary");
  const shown = URL.createObjectURL(file);
  openSheet({
    title,
    onClose: () => URL.revokeObjectURL(shown),
    content: [
      el("img", { class: "result-picture", src: shown, alt: title }),
      el("div", { class: "sheet-foot" }, sharable && button(t("Share"), share, "primary"), save),
    ],
  });
}

/** @param {Table} table */
export async function openResultLink(table) {
  const { url } = await table.request("POST", "/result");
  const link = `${url}?lang=${language}`;
  openSheet({
    title: t("Result page"),
    content: [
      el("p", {}, t("Anyone with this link sees the result as it is now, but not the table.")),
      el("p", { class: "well to-copy" }, link),
      linkButton(t("Share on WhatsApp"), whatsAppUrl(link), "primary"),
      el(
        "div",
        { class: "row" },
        copyButton(t("Copy link"), link),
        linkButton(t("Open the page"), onThisOrigin(url)),
      ),
    ],
  });
}
