import { el } from "./dom.js";
import { topLayer } from "./toast.js";

const DOUBLE_TAP_MS = 350;

const shield = el("div", { class: "tap-shield" });
let lastTap = -Infinity;
let timer = 0;

addEventListener(
  "click",
  ({ target, detail, clientX, clientY }) => {
    if (!detail || target === shield) return;
    lastTap = performance.now();
    shield.style.inset = `${clientY}px auto auto ${clientX}px`;
  },
  true,
);

/** Covers the spot just tapped, so that a double tap's second half lands on nothing. */
export function shieldLastTap() {
  if (performance.now() - lastTap > DOUBLE_TAP_MS) return;
  topLayer().append(shield);
  clearTimeout(timer);
  timer = window.setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}
