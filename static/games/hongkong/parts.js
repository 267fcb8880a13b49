// What 港式 hands to the table page once it is live.
import { el, embedded } from "../../js/core/dom.js";
import { t } from "../../js/core/words.js";
import { openEntry as openSheet } from "../../js/entry/sheet.js";
import { offerAfterNorth, openCentre } from "../mahjong/centre.js";
import { confirmDraw } from "../mahjong/questions.js";
import { pointsTable } from "./points-table.js";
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

/** @param {import("../../js/core/types.js").View} view */
function points({ rules, stakes, hand: number }) {
  const discarder = rules.discarder_pays === "all" ? t("Pays all") : t("Pays half");
  const about = `${t("Hand {number}", { number })} · ${stakes} · ${discarder}`;
  return [el("p", { class: "hint" }, about), pointsTable(rules, choices)];
}

/** @type {Parts["onCentre"]} */
export const onCentre = (table) => openCentre(table, t("Points table"), points);

/** @type {Parts["rulesForm"]} */
export const rulesForm = async ({ rules }) =>
  (await import("./open-form.js")).settingsForm(choices, rules);
