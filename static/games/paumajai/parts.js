// What 跑馬仔 hands to the table page once it is live.
import { openEntry as openSheet } from "../../js/entry/sheet.js";
import { confirmDraw } from "../mahjong/questions.js";
import { questions } from "./questions.js";

/** @import { Parts } from "../../js/sync/types.js" */

export * as game from "./step.js";
export { call, describe } from "./words.js";

/** @type {Parts["openEntry"]} */
export const openEntry = (request) => openSheet(request, questions);

/** @type {NonNullable<Parts["middle"]>} */
export const middle = (table) => confirmDraw(table, questions);

/** @type {Parts["rulesForm"]} */
export const rulesForm = async (view) => (await import("./open-form.js")).settingsForm(view);
