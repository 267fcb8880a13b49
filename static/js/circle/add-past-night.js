// Adding a typed night once and as last typed, however many answers are lost on the way.
import { ApiError, request } from "../core/api.js";
import { newId } from "../core/ids.js";
import { api, change } from "./circle.js";

/** @typedef {{date: string, results: {name: string, total?: number}[]}} Typed */

/** @param {{total?: number}[]} results */
const figures = (results) => String(results.map(({ total }) => total));

/** @param {unknown} error */
const mayHaveLanded = (error) => error instanceof ApiError && error.retryable;

/** @returns {(typed: Typed) => Promise<unknown>} for every try of one form */
export function nightAdder() {
  let id = newId();
  /** @type {Typed | undefined} */
  let unanswered;
  /** @type {number | undefined} */
  let target;

  /** @param {Typed} typed */
  async function add(typed) {
    try {
      await change({ type: "add_past_night", id, ...typed });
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
      target = unanswered && (await storedAs(first));
      unanswered = undefined;
      id = newId();
    }
    return target === undefined
      ? add(typed)
      : change({ type: "edit_past_night", target, ...typed });
  };
}

/**
 * @param {Typed} typed
 * @returns {Promise<number | undefined>} the id of the latest such night
 */
async function storedAs({ date, results }) {
  /** @type {{nights: import("./types.js").Night[]}} */
  const { nights } = await request("GET", api(`?year=${date.slice(0, 4)}&payments=0`));
  const ids = nights
    .filter((night) => night.past && night.date === date)
    .filter((night) => figures(night.players) === figures(results))
    .map((night) => night.id);
  return ids.length ? Math.max(...ids) : undefined;
}
