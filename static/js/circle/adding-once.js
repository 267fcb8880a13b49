// Adding something once and as last typed, however many answers are lost on the way.
import { newId } from "../core/ids.js";
import { mayHaveLanded } from "../core/tries.js";
import { change } from "./circle.js";

/**
 * @template {object} Typed
 * @param {string} type of the event that adds it
 * @param {string} removal of the event that takes it away
 * @param {(typed: Typed) => Promise<number | undefined>} storedAs finds the latest like it
 * @returns {(typed: Typed) => Promise<unknown>} for every try of one form
 */
export function addingOnce(type, removal, storedAs) {
  let id = newId();
  /** @type {Typed | undefined} */
  let unanswered;
  /** @type {number | undefined} */
  let outdated;

  /** @param {Typed} typed */
  async function add(typed) {
    try {
      await change({ type, id, ...typed });
    } catch (error) {
      unanswered = mayHaveLanded(error) ? typed : undefined;
      throw error;
    }
  }

  return async (typed) => {
    // Under the same id, a figure mended since then would be answered as saved, and dropped.
    if (unanswered && JSON.stringify(unanswered) !== JSON.stringify(typed)) {
      const first = unanswered;
      await add(first).catch((error) => mayHaveLanded(error) && Promise.reject(error));
      outdated = unanswered && (await storedAs(first));
      unanswered = undefined;
      id = newId();
    }
    if (outdated !== undefined) await change({ type: removal, id: `${id}-0`, target: outdated });
    return add(typed);
  };
}
