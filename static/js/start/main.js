// A first visit paints with nothing but this. All the rest is fetched afterwards.
import { guarded, onTap } from "../core/controls.js";
import { find } from "../core/dom.js";
import { keepOffline } from "../core/offline-copy.js";
import { showAllLinks, showKeptLinks } from "./kept-list.js";

const openingForm = () => import("../open/table-form.js");
const catchUp = async () => {
  if (document.querySelector(".kept li")) await (await import("./catch-up.js")).catchUp();
};

for (const offer of document.querySelectorAll("[data-family]")) {
  const family = offer.getAttribute("data-family") ?? "";
  const open = async () => (await openingForm()).openTableForm({ family });
  offer.addEventListener("click", guarded(open));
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
    if (file) await (await import("./import.js")).importTable(file);
    // Or choosing the same file again, once mended, would be no change.
    picker.value = "";
  }),
);

onTap("#kept-all", () => {
  showAllLinks();
  return catchUp();
});

showKeptLinks();
keepOffline();

/** With no signal these fail quietly, and the tap that needs them says why. */
function fetchTheRest() {
  if (!navigator.onLine) return;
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
