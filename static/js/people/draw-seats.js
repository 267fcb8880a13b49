// 執位: the server draws the seats, and every phone shows how they fell.
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { ask } from "./question.js";

/** @import { Table } from "../sync/types.js" */

/** @type {import("../core/sheet.js").Sheet | undefined} */
let result;

/** @param {Table} table */
export function openDrawSeats(table) {
  const note = table.parts.drawSeatsNote?.(table.shown);
  ask(table, {
    title: t("Shuffle seats"),
    content: () => [
      el(
        "p",
        {},
        t("The seats and the first dealer are picked at random. Every phone shows them."),
      ),
      note && el("p", {}, note),
      el("p", { class: "hint" }, t("Scores follow the people, and all of them settle up.")),
    ],
    answer: () => ({ type: "draw_seats" }),
  });
}

/** @param {Table} table */
export function showDrawnSeats(table) {
  result?.close();
  const { view, parts } = table;
  const places = view.seats.map((player, seat) =>
    el(
      "li",
      {},
      el("i", {}, parts.mark(view, seat) || seat + 1),
      el("bdi", {}, view.players[player].name),
      parts
        .badges(view, player)
        .filter(({ tone }) => tone === "marker")
        .map(({ text }) => el("mark", {}, text)),
    ),
  );
  const sheet = openSheet({
    title: t("The seats are shuffled"),
    content: [
      el("ol", { class: "menu roster drawn-seats" }, places),
      el("p", { class: "hint" }, t("Each sits to the right of the one before.")),
      el(
        "div",
        { class: "sheet-foot" },
        button(t("We are seated"), () => sheet.close(), "primary"),
      ),
    ],
    // A phone left on the table goes back to the scores by itself, with the next step.
    onClose: table.subscribe(() => table.view.version !== view.version && sheet.close()),
  });
  result = sheet;
}
