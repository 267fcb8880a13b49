// What the table's page needs once it is live.
import { openEntry as openSheet } from "../../js/entry/sheet.js";
import { questions } from "./questions.js";

/** @import { Parts } from "../../js/sync/types.js" */

export * as game from "./step.js";
export { call, describe } from "./words.js";

/** @type {Parts["openEntry"]} */
export const openEntry = (request) => openSheet(request, questions);

/** @type {Parts["rulesForm"]} */
export const rulesForm = async (view) => (await import("./open-form.js")).settingsForm(view);
