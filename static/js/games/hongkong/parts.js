// What 港式 hands to the table page once it is live.
import { embedded } from "../../core/dom.js";
import { openEntry as openSheet } from "../../entry/sheet.js";
import { confirmDraw } from "../mahjong/questions.js";
import { offerAfterNorth, openPoints } from "./centre.js";
import { questionsFor } from "./questions.js";
import { wordsFor } from "./words.js";

/** @import { Parts } from "../../sync/types.js" */

const choices = embedded("options");
const questions = questionsFor(choices.patterns);

export { price } from "../../entry/pricer.js";
export { marksAfter } from "./deal.js";
export const { call, describe } = wordsFor(choices.patterns);
export const start = offerAfterNorth;

/** @type {Parts["openEntry"]} */
export const openEntry = (request) => openSheet(request, questions);

/** @type {Parts["middle"]} */
export const middle = (table) => confirmDraw(table, questions);

/** @type {Parts["onCentre"]} */
export const onCentre = (table) => openPoints(table, choices);

/** @type {Parts["rulesForm"]} */
export const rulesForm = async ({ rules }) =>
  (await import("./open-form.js")).settingsForm(choices, rules);
