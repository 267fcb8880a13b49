// What the table's page needs once it is live.
import { openEntry as openSheet } from "../../js/entry/sheet.js";
import { questions } from "./questions.js";

/** @import { Parts } from "../../js/sync/types.js" */

export * as game from "./step.js";
export { call, describe } from "./words.js";

/**
 * A round is everyone's. The seat that was tapped only starts as its winner.
 * @type {Parts["openEntry"]}
 */
export const openEntry = ({ player, ...request }) =>
  openSheet(request, {
    ...questions,
    draftOf: (setup, round) => questions.draftOf(setup, round, player),
  });

/** @type {Parts["rulesForm"]} */
export const rulesForm = async (view) => (await import("./open-form.js")).settingsForm(view);
