// When a line was entered, and what was done to it since.
import { day, t, timeOfDay } from "../core/words.js";
import { authorOf } from "../sync/authors.js";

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
 * @param {import("../core/types.js").View} view
 */
export function changes({ at, inserted, moved, struck, corrections = [] }, view) {
  const zone = view.time_zone;
  if (moved) return [t("Entered at {time}, and moved back", { time: clock(at, zone) })];
  const notes = corrections.map(({ at, by, was }, index) => {
    const next = corrections[index + 1];
    const name = authorOf(view, by);
    const time = name ? t("{time} by {name}", { time: clock(at, zone), name }) : clock(at, zone);
    if (next ? !next.was : struck) return t("Deleted at {time}", { time });
    return was
      ? t("Corrected at {time}. Was: {was}", { time, was })
      : t("Restored at {time}", { time });
  });
  return inserted ? [t("Added at {time}", { time: clock(at, zone) }), ...notes] : notes;
}
