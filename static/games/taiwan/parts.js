// What 台灣牌 hands to the table page once it is live.
import { el } from "../../js/core/dom.js";
import { t } from "../../js/core/words.js";
import { openEntry as openSheet } from "../../js/entry/sheet.js";
import { openCentre } from "../mahjong/centre.js";
import { confirmDraw } from "../mahjong/questions.js";
import { questions } from "./questions.js";
import { owing } from "./seats.js";

/** @import { Parts } from "../../js/sync/types.js" */

export { offerAfterNorth as start } from "../mahjong/centre.js";
export { drawSeatsNote } from "../mahjong/questions.js";
export * as game from "./step.js";
export { call, describe } from "./words.js";

/** @type {Parts["openEntry"]} */
export const openEntry = (request) => openSheet(request, questions);

/** @type {Parts["middle"]} */
export const middle = (table) => confirmDraw(table, questions);

/** @param {import("../../js/core/types.js").View} view */
function openDebts(view) {
  const { hand: number, stakes, players, rules } = view;
  const rows = view.debts.map((/** @type {import("./debts.js").Debt} */ debt) =>
    el("li", {}, el("b", {}, el("bdi", {}, players[debt.debtor].name)), " ", owing(view, debt)),
  );
  const note = rows.length ? t("The totals include these already.") : t("No debt is open.");
  return [
    el("p", { class: "hint" }, `${t("Hand {number}", { number })} · ${stakes}`),
    rows.length > 0 && el("ul", { class: "debts well" }, rows),
    rules.pull && el("p", {}, note),
  ];
}

/** @type {Parts["onCentre"]} */
export const onCentre = (table) => openCentre(table, t("The deal and the debts"), openDebts);

/** @type {Parts["rulesForm"]} */
export const rulesForm = async (view) => (await import("./open-form.js")).settingsForm(view);
