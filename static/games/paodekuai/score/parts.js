// What 跑得快 hands to the score table's page once it is live.
import { openEntry as openSheet } from "../../../js/entry/sheet.js";
import { markTerms } from "../mark-terms.js";
import { questions } from "./questions.js";

export * as game from "../step.js";
export { call, describe } from "../words.js";

/** @import { Parts } from "../../../js/sync/types.js" */

export const start = () => markTerms(document.body);

/** @type {Parts["openEntry"]} */
export const openEntry = (request) => openSheet(request, questions);

/** @type {NonNullable<Parts["middle"]>} */
export const middle = (table) =>
  openEntry({
    setup: table.shown,
    table,
    event: { type: "abandon" },
    fixed: true,
    onConfirm: (event) => table.record(event),
  });

/** @type {Parts["rulesForm"]} */
export const rulesForm = async (view) => (await import("../open-rules.js")).settingsForm(view);
