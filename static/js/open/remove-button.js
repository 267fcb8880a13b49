import { guarded } from "../core/controls.js";
import { el, icon } from "../core/dom.js";

/** @param {string} label @param {() => unknown} action */
export function removeButton(label, action) {
  return el(
    "button",
    { type: "button", class: "icon-button remove", "aria-label": label, onclick: guarded(action) },
    icon("M8 8l8 8M16 8l-8 8"),
  );
}
