import { el } from "./dom.js";
import { focusInPlace } from "./redraw.js";
import { topLayer } from "./toast.js";

/**
 * Call it straight from a tap.
 * @param {string} text
 * @returns {Promise<boolean>} whether the text reached the clipboard
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, and chat apps' browsers often refuse it.
    const focused = document.activeElement;
    const area = el("textarea", { class: "input visually-hidden", readonly: true }, text);
    topLayer().append(area);
    area.select();
    area.setSelectionRange(0, text.length);
    const copied = document.execCommand("copy");
    area.remove();
    if (focused instanceof HTMLElement) focusInPlace(focused);
    return copied;
  }
}

/**
 * The short `wa.me` form would damage four-byte characters.
 * @param {string} text
 */
export function whatsAppUrl(text) {
  return `https://api.whatsapp.com/send?text=${encodeURIComponent(text)}`;
}

/**
 * WhatsApp reads these marks as formatting, but not their full-width forms.
 * @param {string} name
 */
export function unformatted(name) {
  return name.replace(/[*_~`]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));
}
