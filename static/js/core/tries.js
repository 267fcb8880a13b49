// A form that is closed by a stray tap opens again as it was, but never once it may be saved:
// typing the next thing over it would then replace the first.
import { ApiError } from "./api.js";

/** @param {unknown} error */
export const mayHaveLanded = (error) => error instanceof ApiError && error.retryable;

/** @typedef {ReturnType<typeof watchTries>} Tries */

/**
 * Follows one form's tries to save.
 * @param {() => number} version of the table or circle, as this page shows it
 */
export function watchTries(version) {
  let savingOrSaved = false;
  /** @type {number | undefined} the version before the first try that had no answer */
  let unansweredAt;
  return {
    /** As far as this page can show. */
    isUnsaved: () => !savingOrSaved && (unansweredAt ?? version()) === version(),
    /** @param {() => Promise<unknown>} save */
    async make(save) {
      const before = version();
      savingOrSaved = true;
      try {
        await save();
      } catch (error) {
        savingOrSaved = false;
        if (mayHaveLanded(error)) unansweredAt ??= before;
        throw error;
      }
    },
  };
}
