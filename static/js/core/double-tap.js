// One tap counts once, on a slow line and across redraws.
import { el } from "./dom.js";
import { nameOf } from "./redraw.js";
import { topLayer } from "./toast.js";

const DOUBLE_TAP_MS = 350;
/** A second tap would take a tick back, and an unsure hand can be this slow to make it. */
const DOUBLE_TICK_MS = 1000;

const shield = el("div", { class: "tap-shield" });
let lastTap = -Infinity;
let timer = 0;
/**
 * The controls whose action is under way, by name, in each sheet and in the page.
 * @type {WeakMap<Element, Set<string>>}
 */
const atWork = new WeakMap();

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
export function shieldLastTap(duration = DOUBLE_TAP_MS) {
  if (performance.now() - lastTap > DOUBLE_TAP_MS) return;
  topLayer().append(shield);
  clearTimeout(timer);
  timer = window.setTimeout(() => shield.remove(), duration);
}

/**
 * Runs a control's action, unless that control, or the one that it was redrawn from, is still at
 * work. The tap then does nothing, so a tick box stays as it is.
 * @param {Event} tap
 * @param {Element} control
 * @param {() => unknown} action
 */
export async function once(tap, control, action) {
  const root = control.closest("dialog") ?? document.body;
  const names = atWork.get(root) ?? new Set();
  const name = nameOf(control, root);
  if (names.has(name)) return tap.preventDefault();
  atWork.set(root, names.add(name));
  if (control.matches("[type=checkbox]")) shieldLastTap(DOUBLE_TICK_MS);
  try {
    await action();
  } finally {
    names.delete(name);
  }
}
