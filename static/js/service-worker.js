/**
 * Keeps copies of the pages that ask for it, so that they open with no signal.
 *
 * The network always comes first, and the API is never touched. A page is stored under its own
 * address, and only after every file that it names. File addresses carry their version, so an
 * old page keeps its old files and this worker needs to know no version of its own.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PAGES = "pages-1";
const FILES = "files-1";
const START = "/";
const OFFLINE = "/offline";
const MOST_PAGES = 40;

// A basement's signal more often hangs than fails.
const WAIT_WITH_A_COPY = 2500;
const WAIT_WITHOUT_A_COPY = 15000;

const OWN_PAGE = /<html lang="[^"]+" data-language="/;
const SETTING = /^\/(language|text-size)\//;
const FILE_IN_PAGE = /(?:src|href)="(\/static\/[^"]+\.(?:js|css|svg))"/g;

/** The page that the network last gave, held until it asks to be kept.
 * @type {{path: string, response: Response} | null} */
let lastServed = null;
/** Links that are gone, which a copy still being made must not bring back. @type {Set<string>} */
const forgotten = new Set();
let copying = Promise.resolve();

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherFormats().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith("/static/")) event.respondWith(file(request));
  else if (request.mode === "navigate" && !pathname.startsWith("/api/")) {
    event.respondWith(page(event, pathname));
  }
});

worker.addEventListener("message", (event) => {
  const { keep: kept, forget: gone } = event.data;
  if (gone) event.waitUntil(forget(gone));
  if (kept) {
    forgotten.delete(kept);
    // One at a time, so that tidying never removes the files of a copy that is half made.
    // A failure leaves the last copy in place, and the page asks again when the signal returns.
    copying = copying.then(() => keepWithCompanions(kept)).catch(() => {});
    event.waitUntil(copying);
  }
});

async function dropOtherFormats() {
  for (const name of await caches.keys()) {
    if (name !== PAGES && name !== FILES) await caches.delete(name);
  }
}

/** @param {string} address @param {string} cacheName */
function stored(address, cacheName) {
  return caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** @param {Request} request */
async function file(request) {
  return (await stored(request.url, FILES)) ?? fetch(request);
}

/** @param {FetchEvent} event @param {string} path */
async function page(event, path) {
  const { search, searchParams } = new URL(event.request.url);
  const asked = fetch(event.request)
    .then(async (response) => {
      const own = await isOwn(response);
      if (own && response.status === 404) await forget(path);
      if (own && response.ok && !search) lastServed = { path, response: response.clone() };
      return { response, usable: own && response.status < 500 };
    })
    .catch(() => undefined);
  event.waitUntil(asked);
  // A change of language or text size that cannot be made leaves the reader where they were.
  const from = SETTING.test(path) && searchParams.get("next");
  const copy =
    from && /^\/(?![/\\])/.test(from) ? Response.redirect(from) : await stored(path, PAGES);
  /** @type {Promise<undefined>} */
  const waited = new Promise((resolve) => {
    setTimeout(resolve, copy ? WAIT_WITH_A_COPY : WAIT_WITHOUT_A_COPY);
  });
  const answer = await Promise.race([asked, waited]);
  if (answer?.usable) return answer.response;
  const fallback = copy ?? answer?.response ?? (await stored(OFFLINE, PAGES));
  return fallback ?? (await asked)?.response ?? Response.error();
}

/**
 * False for a page that a proxy or a Wi-Fi login put in the app's place.
 * @param {Response} response
 */
async function isOwn(response) {
  const isPage = response.headers.get("Content-Type")?.includes("html");
  if (response.type === "opaqueredirect" || (response.ok && !isPage)) return true;
  return OWN_PAGE.test(await response.clone().text());
}

/** @param {string} path */
async function forget(path) {
  forgotten.add(path);
  if (lastServed?.path === path) lastServed = null;
  await (await caches.open(PAGES)).delete(path);
}

/** @param {string} address */
function download(address) {
  // Safari 15 has no such timeout.
  return fetch(address, { signal: AbortSignal.timeout?.(WAIT_WITHOUT_A_COPY) });
}

/** @param {string} html */
const versionOf = (html) => html.match(/\/static\/\w+\//)?.[0];
/** @param {string} html */
const editionOf = (html) => `${versionOf(html)} ${html.match(/<html[^>]*>/)}`;

/**
 * An installed app opens at the start page, so that follows any kept page's version and language.
 * @param {string} path
 */
async function keepWithCompanions(path) {
  const edition = editionOf(await keep(path));
  for (const companion of [START, OFFLINE]) {
    const html = await (await stored(companion, PAGES))?.text();
    if (!html || editionOf(html) !== edition) await keep(companion);
  }
  await tidy();
}

/** @param {string} path */
async function keep(path) {
  const served = lastServed?.path === path ? lastServed.response : null;
  if (served) lastServed = null;
  const response = served ?? (await download(path));
  if (!response.ok || response.redirected) throw new Error(`Answered ${response.status}`);
  const html = await response.clone().text();
  if (!OWN_PAGE.test(html)) throw new Error("Something else answered in the app's place");
  await Promise.all([...html.matchAll(FILE_IN_PAGE)].map(([, address = ""]) => keepFile(address)));
  if (!forgotten.has(path)) await (await caches.open(PAGES)).put(path, response);
  return html;
}

/** @param {string} address */
async function keepFile(address) {
  if (await stored(address, FILES)) return;
  const response = await download(address);
  if (!response.headers.get("Cache-Control")?.includes("immutable")) {
    throw new Error("The server is failing, or has moved on to another version");
  }
  await (await caches.open(FILES)).put(address, response);
}

/** Drops the pages longest unvisited, then the files of any version that no page is left to use. */
async function tidy() {
  const pages = await caches.open(PAGES);
  const files = await caches.open(FILES);
  const versions = new Set();
  for (const [age, key] of [...(await pages.keys())].reverse().entries()) {
    const companion = [START, OFFLINE].includes(new URL(key.url).pathname);
    if (age >= MOST_PAGES && !companion) await pages.delete(key);
    else versions.add(versionOf((await (await pages.match(key))?.text()) ?? ""));
  }
  for (const key of await files.keys()) {
    if (!versions.has(versionOf(key.url))) await files.delete(key);
  }
}
