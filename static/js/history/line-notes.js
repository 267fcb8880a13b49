// When a line was entered, and what was done to it since.
import { day, t, timeOfDay } from "../core/words.js";

const HALF_A_DAY_MS = 12 * 3_600_000;

/** @param {string | undefined} at @param {string} zone the night's */
export function clock(at, zone) {
  if (!at) return "";
  const tonight = Date.now() - Date.parse(at) < HALF_A_DAY_MS;
  return tonight ? timeOfDay(at, zone) : `${day(at, zone)} ${timeOfDay(at, zone)}`;
}

/**
 * Oldest first.
 * @param {import("./types.js").Item} line
 * @param {string} zone
 */
export function changes({ at, inserted, moved, struck, corrections = [] }, zone) {
  if (moved) return [t("Entered at {time}, and moved back", { time: clock(at, zone) })];
  const notes = corrections.map(({ at, was }, index) => {
    const next = corrections[index + 1];
    const time = clock(at, zone);
    if (next ? !next.was : struck) return t("Struck at {time}", { time });
    return was
      ? t("Corrected at {time}. Was: {was}", { time, was })
      : t("Restored at {time}", { time });
  });
  return inserted ? [t("Added at {time}", { time: clock(at, zone) }), ...notes] : notes;
}
