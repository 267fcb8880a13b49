// A page that stays open across an upgrade has scripts that the server no longer serves.
import { served } from "./api.js";

const LOOK_EVERY_MS = 1000;
/** Whoever has just touched the page is about to touch it again. */
const QUIET_MS = 3000;
/** Servers that are upgraded one by one, or an offline copy, can give the old page again. */
const BETWEEN_RELOADS_MS = 60_000;

// This file is at /static/VERSION/js/core/.
const ownVersion = import.meta.url.split("/").at(-4);

function hasJustReloaded() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return visit?.type === "reload" && performance.now() < BETWEEN_RELOADS_MS;
}

/**
 * Reloads an outdated page once no sheet is open and nobody is typing or tapping.
 * @param {() => boolean} [isSafe] whatever else the page must wait for
 */
export function reloadAfterUpgrade(isSafe = () => true) {
  let touchedAt = -Infinity;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (touchedAt = performance.now()), true);
  }
  const timer = setInterval(() => {
    if (!served.version || served.version === ownVersion || hasJustReloaded()) return;
    const inUse = document.querySelector("dialog[open], input[type=text]:focus");
    if (inUse || performance.now() - touchedAt < QUIET_MS || !isSafe()) return;
    clearInterval(timer);
    location.reload();
  }, LOOK_EVERY_MS);
}
