const CONTROLS = "button, input, select, summary";

/** @param {Element} control */
function identity(control) {
  const group = control.closest("[role=group]")?.getAttribute("aria-label");
  return `${group}/${(control.closest("label") ?? control).textContent}`;
}

/**
 * Redraws, then puts a keyboard or a screen reader back on the control that it was on.
 * @param {Element} root
 * @param {() => void} redraw
 */
export function keepingFocus(root, redraw) {
  const focused = document.activeElement;
  const wanted = focused && root.contains(focused) && identity(focused);
  redraw();
  const again = [...root.querySelectorAll(CONTROLS)].find((one) => identity(one) === wanted);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}
