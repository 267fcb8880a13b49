import { el } from "./dom.js";

const dismiss = () => message.replaceChildren();
const message = el("div", { class: "toast", role: "status", onclick: dismiss });
let timer = 0;

/**
 * All outside a modal dialog is dimmed, and hidden from screen readers, so whatever must be seen
 * or heard goes inside the top one.
 */
export function topLayer() {
  return [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
}

export function raiseToast() {
  if (message.parentNode !== topLayer()) topLayer().append(message);
}

/** @param {string} text */
export function toast(text) {
  raiseToast();
  message.textContent = text;
  clearTimeout(timer);
  timer = window.setTimeout(dismiss, 2500 + 70 * text.length);
}

/** @param {string} text dismissed if it is what is showing */
export function dismissToast(text) {
  if (message.textContent === text) dismiss();
}

raiseToast();
