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
