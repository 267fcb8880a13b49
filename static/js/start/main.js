import { guarded } from "../core/controls.js";
import { find } from "../core/dom.js";
import { keepOffline } from "../core/offline-copy.js";
import { closeAllSheets } from "../core/sheet.js";
import { openForm } from "../games/paumajai/open-form.js";
import { offerImport } from "./import.js";
import { showKeptLinks } from "./kept-list.js";
import { offerLinkBox } from "./link-box.js";

find("#open").addEventListener("click", openForm);

// A computed path, so that the service worker does not fetch a game that nobody here plays.
for (const offer of document.querySelectorAll("[data-game]")) {
  const form = `../games/${offer.getAttribute("data-game")}/open-form.js`;
  offer.addEventListener(
    "click",
    guarded(async () => (await import(form)).openForm()),
  );
}

offerLinkBox();
offerImport();
showKeptLinks();
keepOffline();

// Back from a table restores this page as it was left, with its form still open.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  closeAllSheets();
  showKeptLinks();
});
addEventListener("storage", showKeptLinks);
