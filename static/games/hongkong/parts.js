// What 港式 hands to the table page once it is live.
import { embedded } from "../../js/core/dom.js";
import { openEntry as openSheet } from "../../js/entry/sheet.js";
import { confirmDraw } from "../mahjong/questions.js";
import { offerAfterNorth, openPoints } from "./centre.js";
import { questionsFor } from "./questions.js";

/** @import { Parts } from "../../js/sync/types.js" */

const choices = embedded("options");
const questions = questionsFor(choices.patterns);

export { drawSeatsNote } from "../mahjong/questions.js";
export * as game from "./step.js";
export { call, describe } from "./words.js";

let askedForCounter = false;

/** Ahead of need, since ticking patterns must work once the signal has gone. */
function fetchCounter(/** @type {any} */ table) {
  if (askedForCounter || !table?.canScore || !table.live.reachable) return;
  askedForCounter = true;
  import("./counter/main.js").then(({ fetchFaces }) => fetchFaces()).catch(() => {});
}

/** @type {NonNullable<Parts["start"]>} */
export function start(table) {
  offerAfterNorth(table);
  // Plain HTTP has no service worker to keep it, and a viewer can become the host at any time.
  if (!navigator.serviceWorker) table.subscribe(() => fetchCounter(table));
}

/** @type {Parts["openEntry"]} */
export function openEntry(request) {
  openSheet(request, questions);
  fetchCounter(request.table);
}

/** @type {NonNullable<Parts["middle"]>} */
export const middle = (table) => confirmDraw(table, questions);

/** @type {Parts["onCentre"]} */
export const onCentre = (table) => openPoints(table, choices);

/** @type {Parts["rulesForm"]} */
export const rulesForm = async ({ rules }) =>
  (await import("./open-form.js")).settingsForm(choices, rules);
