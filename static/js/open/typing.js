// Where the cursor goes in a long form.

/**
 * Return goes to the next box, and from the last to the submit button, so it never sends a form
 * that is half filled in.
 * @param {HTMLElement} form
 */
export function returnMovesOn(form) {
  form.addEventListener("keydown", (event) => {
    const { key, target, defaultPrevented } = event;
    if (key !== "Enter" || defaultPrevented || !(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const stops = [...form.querySelectorAll("input[type=text], [type=submit]")];
    const next = stops.find(
      (stop) =>
        target.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING &&
        stop.getClientRects().length > 0 &&
        !stop.closest("details:not([open])"),
    );
    if (next instanceof HTMLElement) next.focus();
  });
}

/**
 * Unfolds whatever hides the first refused box, and puts the cursor there.
 * @param {HTMLElement} form
 */
export function goToRefusal(form) {
  const refused = form.querySelector("[aria-invalid=true]");
  for (const fold of form.querySelectorAll("details")) fold.open ||= fold.contains(refused);
  if (refused instanceof HTMLElement) refused.focus();
}
