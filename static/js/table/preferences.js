// This phone's own switches.
import { load, save } from "../core/storage.js";

const FORMAT = 1;

export const preferences = {
  voice: false,
  animation: true,
  vibration: true,
  faceOutward: false,
  /** Whose seat is nearest, and at which table. */
  nearest: { token: "", player: 0 },
};
Object.assign(preferences, load("preferences", FORMAT));

/**
 * @param {import("../sync/table.js").Table} table
 * @param {Partial<typeof preferences>} changes
 */
export function prefer(table, changes) {
  save("preferences", FORMAT, Object.assign(preferences, changes));
  table.changed();
}

/** Text is large from this many pixels, or when a line holds fewer characters than this. */
const LARGE_FROM = 20.5;
const FEWEST_CHARACTERS = 17;

/** The size is in a cookie, so that the server paints it. An offline copy may have an older one. */
export function followTextSize() {
  const root = document.documentElement;
  root.dataset.textSize = /\btext_size=(\d+)/.exec(document.cookie)?.[1] ?? "100";
  // A media query cannot see the root's font size, and Safari 15 has no container queries.
  const observer = new ResizeObserver(() => {
    const size = Number.parseFloat(getComputedStyle(root).fontSize);
    const large = size >= LARGE_FROM || root.clientWidth / size < FEWEST_CHARACTERS;
    if (large !== root.classList.contains("large-text")) {
      requestAnimationFrame(() => root.classList.toggle("large-text", large));
    }
  });
  for (const one of document.querySelectorAll(".top-bar, #one-rem")) observer.observe(one);
}
