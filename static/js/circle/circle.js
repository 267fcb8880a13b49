// The circle on this page. The server draws it, so after a change the page is fetched again.
import { ApiError, noSignal, request } from "../core/api.js";
import { embedded, find } from "../core/dom.js";
import { forgetCircle, rememberCircle } from "../core/my-circles.js";
import { language } from "../core/words.js";
import { sendChange } from "./changes.js";

/** @import { CircleView } from "./types.js" */

const PATIENCE_MS = 10_000;

/** @type {CircleView} */
let view = embedded("view");
// Steps run one at a time, so answers cannot cross and each quick tick builds on the last.
/** @type {Promise<unknown>} */
let steps = Promise.resolve();
let changesWaiting = 0;

export const currentView = () => view;

/**
 * @template Result
 * @param {() => Promise<Result>} step
 */
function inTurn(step) {
  const done = steps.then(step);
  steps = done.catch(() => {});
  return done;
}

export function remember() {
  rememberCircle(view);
  document.title = find("h1").textContent ?? "";
}

/**
 * Refused or not, the page then shows the circle as it stands.
 * @param {Record<string, unknown>} event
 */
export function change(event) {
  changesWaiting += 1;
  return inTurn(async () => {
    try {
      view = await sendChange(view, event);
      return view;
    } finally {
      changesWaiting -= 1;
      // If this fails too, the next look catches up.
      if (!changesWaiting) await redraw().catch(() => {});
    }
  });
}

/** Redraws only if something has changed, here or at one of the tables. */
export function look() {
  return inTurn(async () => {
    try {
      const latest = await request("GET", `/api/circles/${view.token}`);
      if (JSON.stringify(latest) !== JSON.stringify(embedded("view"))) await redraw();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status !== 404) return;
      forgetCircle(view.token);
      location.reload();
    }
  });
}

async function redraw() {
  const signal = AbortSignal.timeout?.(PATIENCE_MS);
  const html = await fetch(`/c/${view.token}?lang=${language}`, { cache: "no-store", signal })
    .then((response) => response.text())
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html");
  if (!fresh.querySelector("[data-part] #view")) throw noSignal();
  // A tick made meanwhile must stay on screen; it will redraw for itself.
  if (changesWaiting) return;
  const focused = document.activeElement?.getAttribute("data-key");
  const opened = [...document.querySelectorAll("details[open]")].map(kindOf);
  const parts = [...fresh.querySelectorAll("[data-part]")];
  for (const [index, part] of [...document.querySelectorAll("[data-part]")].entries()) {
    part.replaceWith(parts[index]);
  }
  for (const details of document.querySelectorAll("details")) {
    details.open = opened.includes(kindOf(details));
  }
  if (focused) focusOn(focused);
  view = embedded("view");
  remember();
}

/** @param {Element} details */
const kindOf = (details) => details.id || details.className;

/**
 * A redraw replaces every control, so the browser cannot return the focus to one by itself.
 * @param {string} key
 */
export function focusOn(key) {
  const control = document.querySelector(`[data-key="${key}"]`);
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}
