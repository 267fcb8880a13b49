import { el, fill, find } from "../core/dom.js";

/** @import { Child } from "../core/dom.js" */

/**
 * Replaces what the page shows, and takes a screen reader to it.
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export function showStep(title, ...content) {
  const step = find("#step");
  const heading = el("h2", { tabindex: -1 }, title);
  const isFirst = !step.firstChild;
  fill(step, heading, ...content);
  if (isFirst) return heading;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
  return heading;
}

/** @param {string} label @param {string} [kind] */
export const homeLink = (label, kind = "") =>
  el("a", { class: `button ${kind}`, href: "/" }, label);
