// A first visit paints with nothing but this. All the rest is fetched afterwards.
import { ApiError, needSignal, request } from "../core/api.js";
import { guarded, onTap } from "../core/controls.js";
import { find, write } from "../core/dom.js";
import { keepOffline } from "../core/offline-copy.js";
import { offerOf } from "../open/offers.js";
import { showAllLinks, showKeptLinks } from "./kept-list.js";

const openingForm = () => import("../open/table-form.js");
const gameList = () => import("../open/game-list.js");
const catchUp = async () => (await import("./catch-up.js")).catchUp();

/** @param {string} game @param {boolean} [reloaded] */
function openForm(game, reloaded) {
  const open = async () => (await openingForm()).openTableForm({ game });
  return reloaded ? open() : orReload(open, `#open-${game}`);
}

/**
 * Chrome never fetches a script again once it has failed, and an installed app has no reload.
 * @param {() => Promise<unknown>} open
 * @param {string} hash what to go on with afterwards
 */
async function orReload(open, hash) {
  try {
    await open();
  } catch (error) {
    if (error instanceof ApiError) throw error;
    await request("GET", "/healthz");
    history.replaceState(null, "", hash);
    location.reload();
  }
}

onTap("#open", () => openForm(offerOf().game));
onTap("#other-games", () => orReload(async () => (await gameList()).openGameList(openForm), "#"));
if (location.hash.startsWith("#open-")) {
  const game = location.hash.replace("#open-", "");
  history.replaceState(null, "", location.pathname + location.search);
  guarded(() => openForm(game, true))();
}

function showWhatIsKept() {
  showKeptLinks();
  write("#first-game", offerOf().label);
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

showWhatIsKept();
keepOffline();

/** With no signal these fail quietly, and the tap that needs them says why. */
async function fetchTheRest() {
  if (await needSignal().catch(() => true)) return;
  const prepared = openingForm().then(({ prepareTableForm }) => prepareTableForm());
  Promise.allSettled([catchUp(), prepared]);
}

addEventListener("pageshow", async ({ persisted }) => {
  requestAnimationFrame(() => setTimeout(fetchTheRest));
  if (!persisted) return;
  // Back from a table restores this page as it was left, with its form still open.
  showWhatIsKept();
  if (document.querySelector("dialog")) (await import("../core/sheet.js")).closeAllSheets();
});
addEventListener("online", fetchTheRest);
document.addEventListener("visibilitychange", () => document.hidden || fetchTheRest());
addEventListener("storage", showWhatIsKept);
