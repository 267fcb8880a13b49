// A first visit paints with nothing but this. All the rest is fetched afterwards.
import { ApiError, needSignal, request } from "../core/api.js";
import { guarded, onTap } from "../core/controls.js";
import { find } from "../core/dom.js";
import { keepOffline } from "../core/offline-copy.js";
import { showAllLinks, showKeptLinks } from "./kept-list.js";

const openingForm = () => import("../open/table-form.js");
const catchUp = async () => (await import("./catch-up.js")).catchUp();

/** @param {string} family @param {boolean} [reloaded] */
async function openForm(family, reloaded) {
  try {
    await (await openingForm()).openTableForm({ family });
  } catch (error) {
    if (error instanceof ApiError || reloaded) throw error;
    // Chrome never fetches a script again once it has failed, and an installed app has no reload.
    await request("GET", "/healthz");
    history.replaceState(null, "", `#${family}`);
    location.reload();
  }
}

for (const offer of document.querySelectorAll("[data-family]")) {
  const family = offer.getAttribute("data-family") ?? "";
  onTap(`[data-family=${family}]`, () => openForm(family));
  if (location.hash === `#${family}`) {
    history.replaceState(null, "", location.pathname + location.search);
    guarded(() => openForm(family, true))();
  }
}

const followLink = guarded(async () => (await import("./link-box.js")).followPastedLink());
find("#link-box").addEventListener("submit", (event) => {
  event.preventDefault();
  followLink();
});

const picker = /** @type {HTMLInputElement} */ (find("#import-file"));
onTap("#import", () => picker.click());
picker.addEventListener(
  "change",
  guarded(async () => {
    const file = picker.files?.[0];
    // Or choosing the same file again, once mended, would be no change.
    picker.value = "";
    if (file) await (await import("./import.js")).importTable(file);
  }),
);

onTap("#kept-all", () => {
  showAllLinks();
  return catchUp();
});

showKeptLinks();
keepOffline();

/** With no signal these fail quietly, and the tap that needs them says why. */
async function fetchTheRest() {
  if (await needSignal().catch(() => true)) return;
  const family = find("#open").dataset.family ?? "";
  const prepared = openingForm().then(({ prepareTableForm }) => prepareTableForm(family));
  Promise.allSettled([catchUp(), prepared]);
}

addEventListener("pageshow", async ({ persisted }) => {
  requestAnimationFrame(() => setTimeout(fetchTheRest));
  if (!persisted) return;
  // Back from a table restores this page as it was left, with its form still open.
  showKeptLinks();
  if (document.querySelector("dialog")) (await import("../core/sheet.js")).closeAllSheets();
});
addEventListener("online", fetchTheRest);
document.addEventListener("visibilitychange", () => document.hidden || fetchTheRest());
addEventListener("storage", showKeptLinks);
