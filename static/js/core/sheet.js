import { el, fill, icon } from "./dom.js";
import { shieldLastTap } from "./double-tap.js";
import { newId } from "./ids.js";
import { redraw } from "./redraw.js";
import { raiseToast } from "./toast.js";
import { t } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */
/**
 * @typedef {object} Sheet
 * @property {HTMLDialogElement} dialog
 * @property {HTMLElement} body
 * @property {(...content: (Child | Child[])[]) => void} show replaces the content
 * @property {() => void} redraw draws the sheet's `screen` again
 * @property {(title: string) => void} retitle
 * @property {() => void} close
 */

/** @type {Sheet[]} */
const sheets = [];
let caughtBack = Boolean(history.state?.sheet);

// Back closes the top sheet. Closing one leaves its history entry in place, because going back
// from a script would cancel a navigation that the sheet has just started. Back skips it instead.
function catchBack() {
  if (sheets.length && !history.state?.sheet) history.pushState({ sheet: true }, "");
}

addEventListener("popstate", () => {
  if (history.state?.sheet) return;
  if (sheets.length) sheets.at(-1)?.close();
  else if (caughtBack) history.back();
  caughtBack = sheets.length > 0;
  catchBack();
});

/**
 * Opens a bottom sheet. Escape, Back, the cross and a tap outside all close it.
 * @param {object} options
 * @param {string} options.title
 * @param {Child | Child[]} [options.content] for a sheet that never changes
 * @param {() => Child | (Child | Child[])[]} [options.screen] draws the content from the state
 * @param {{subscribe: (listener: () => void) => () => unknown}} [options.follows] redraws on each
 *   change of this, such as a table
 * @param {string} [options.className]
 * @param {() => void} [options.onClose]
 * @returns {Sheet}
 */
export function openSheet({ title, content, screen, follows, className = "", onClose }) {
  const heading = el("h2", { id: `sheet-${newId()}`, tabindex: -1, autofocus: true }, title);
  const body = el("div", { class: "sheet-body stack" }, content);
  const cross = el(
    "button",
    { type: "button", class: "icon-button", "aria-label": t("Close"), onclick: close },
    icon("M6 6l12 12M18 6 6 18"),
  );
  const dialog = el(
    "dialog",
    { class: `sheet ${className}`, "aria-labelledby": heading.id, onclose: close },
    el("div", { class: "sheet-head" }, heading, cross),
    body,
  );
  // Both ends of the tap must be outside, or dragging over a field's text would close the sheet.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
    const box = target === dialog && dialog.getBoundingClientRect();
    pressedOutside = box && (y < box.top || y > box.bottom || x < box.left || x > box.right);
  });
  dialog.addEventListener("click", ({ target }) => pressedOutside && target === dialog && close());

  /** @type {Sheet} */
  const sheet = {
    dialog,
    body,
    close,
    show: (...children) => redraw(body, () => children),
    redraw: () => screen && redraw(body, screen),
    retitle: (text) => fill(heading, text),
  };

  const unsubscribe = follows?.subscribe(sheet.redraw);
  sheet.redraw();

  function close() {
    if (!sheets.includes(sheet)) return;
    sheets.splice(sheets.indexOf(sheet), 1);
    unsubscribe?.();
    dialog.close();
    dialog.remove();
    shieldLastTap();
    raiseToast();
    onClose?.();
  }

  sheets.push(sheet);
  document.body.append(dialog);
  dialog.showModal();
  shieldLastTap();
  raiseToast();
  catchBack();
  caughtBack = true;
  return sheet;
}

export function closeAllSheets() {
  for (const sheet of [...sheets].reverse()) sheet.close();
}
