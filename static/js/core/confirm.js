import { button } from "./controls.js";
import { el } from "./dom.js";
import { openSheet } from "./sheet.js";
import { t } from "./words.js";

/**
 * @param {{title: string, message?: string | string[], action: string, danger?: boolean}} question
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, message, action, danger = false }) {
  return new Promise((resolve) => {
    const sheet = openSheet({ title, onClose: () => resolve(false) });
    const agree = () => {
      resolve(true);
      sheet.close();
    };
    sheet.show(
      [message].flat().map((text) => text && el("p", {}, text)),
      button(action, agree, danger ? "danger" : "primary"),
      button(t("Cancel"), sheet.close),
    );
  });
}
