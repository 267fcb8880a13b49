// The circle on this page. The server draws it, so after a change the page is fetched again.
import { ApiError, noSignal, request, twice } from "../core/api.js";
import { embedded, find } from "../core/dom.js";
import { newLinkFor, noteNewLink } from "../core/moved-links.js";
import { forgetCircle, rememberCircle } from "../core/my-circles.js";
import { redraw } from "../core/redraw.js";
import { language } from "../core/words.js";
import { BRIEF, sendChange } from "./changes.js";

const PATIENCE_MS = 10_000;

/** @type {import("./types.js").Circle} */
export let circle = embedded("circle");
// Steps run one at a time, so answers cannot cross and each quick tick builds on the last.
/** @type {Promise<unknown>} */
let steps = Promise.resolve();
let changesWaiting = 0;
/** @type {Document | null} */
let unpainted = null;
/** @type {Set<() => void>} */
const listeners = new Set();

/** For a sheet that shows the circle as it stands. */
export const changes = {
  /** @param {() => void} listener */
  subscribe(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};

/** @param {string} [route] */
export const api = (route = "") => `/api/circles/${circle.token}${route}`;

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
  rememberCircle(circle);
  document.title = find("h1").textContent ?? "";
}

/**
 * Refused or not, the page then shows the circle as it stands.
 * @param {Record<string, unknown>} event
 */
export function change(event) {
  changesWaiting += 1;
  unpainted = null;
  return inTurn(async () => {
    try {
      const reply = await sendChange(circle, event);
      circle.version = reply.version;
      return reply;
    } finally {
      changesWaiting -= 1;
      if (!changesWaiting) refresh();
    }
  });
}

/** Resolves once the changes made so far are drawn, so that a button is not tapped a second time. */
export const upToDate = () => steps;

/** If it fails, the next look catches up. */
export const refresh = () => inTurn(() => draw(location.href)).catch(() => {});

/**
 * Shows another part of the circle, such as one year, without leaving the page.
 * @param {string} address
 */
export const show = (address) =>
  inTurn(async () => {
    await draw(address);
    history.replaceState(history.state, "", address.split("#")[0]);
  });

/** @param {string} address a link that notes whose phone this is */
export async function chooseMember(address) {
  // Its redirect to the page is not followed, since that would drop the filters.
  await fetch(address, { redirect: "manual" }).catch(() => Promise.reject(noSignal()));
  await refresh();
}

export async function moveToNewLink() {
  // Asked again on a link that this phone has replaced, it gives the same new one.
  const view = await twice(() => request("POST", api(`/rotate?${BRIEF}`), {}));
  rememberCircle(view);
  moveTo(view.token);
}

/** @param {string} token */
function moveTo(token) {
  if (token === circle.token) return;
  forgetCircle(circle.token);
  noteNewLink(`/c/${circle.token}`, `/c/${token}`);
  circle.token = token;
  chooseMember(`/c/${token}/member?person=${circle.member}`).catch(() => {});
}

/** Redraws only if something has changed, here or at one of the tables. */
export function look() {
  return inTurn(async () => {
    const { token } = circle;
    try {
      const { revision, tonight, continued } = await request("GET", api("/revision"));
      const copies = circle.continued.map(({ url }) => url);
      const sameTables = tonight === circle.tonight.length && `${continued}` === `${copies}`;
      if (revision !== circle.revision || !sameTables) {
        await draw(location.href);
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 404 && token === circle.token) await linkIsDead();
    }
  });
}

async function linkIsDead() {
  const path = await newLinkFor(`/c/${circle.token}`);
  if (path) return moveTo(path.slice("/c/".length));
  forgetCircle(circle.token);
  location.reload();
}

/** @param {string} address */
async function draw(address) {
  const url = new URL(address, location.href);
  url.searchParams.set("lang", language);
  const html = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout?.(PATIENCE_MS) })
    .then((response) => response.text())
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const state = fresh.querySelector("main #circle")?.textContent;
  if (!state) throw noSignal();
  // A tick made meanwhile must stay on screen; it will redraw for itself.
  if (changesWaiting) return;
  circle = JSON.parse(state);
  rememberCircle(circle);
  unpainted = fresh;
  paint();
  for (const listener of [...listeners]) listener();
}

/** It waits for any sheet to close, which gives the focus back to the button that opened it. */
function paint() {
  const fresh = unpainted;
  if (!fresh || document.querySelector("dialog[open]")) return;
  unpainted = null;
  const kindOf = (/** @type {Element} */ details) => details.id || details.className;
  const opened = [...document.querySelectorAll("main details[open]")].map(kindOf);
  for (const details of fresh.querySelectorAll("details")) {
    details.open = opened.includes(kindOf(details));
  }
  document.title = find("h1", fresh).textContent ?? "";
  for (const part of ["header", "main"]) {
    const drawn = [...find(part, fresh).childNodes];
    redraw(find(part), () => drawn);
  }
}

new MutationObserver(paint).observe(document.body, { childList: true });
